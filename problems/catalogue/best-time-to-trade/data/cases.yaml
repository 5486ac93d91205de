sample/1:
  description: Buy for 4 and sell for 11. The price of 12 comes too early to be of use.
  input: prices = [12, 4, 8, 6, 11, 5]
  answer: 7

sample/2:
  description: The price only falls, so it is best not to trade.
  input: prices = [20, 15, 9]
  answer: 0

secret/one-day:
  description: The smallest input.
  hint: There may be no later day to sell on.
  input: prices = [8]
  answer: 0

secret/two-days:
  description: The only possible trade makes a profit.
  hint: You may buy on the first day, and sell on the last.
  input: prices = [3, 4]
  answer: 1

secret/a-loss:
  description: The only possible trade makes a loss.
  hint: You do not have to trade.
  input: prices = [9, 2]
  answer: 0

secret/whole-range-falling:
  description: The price falls by 1 a day, from the highest to the lowest.
  hint: Even the best trade may lose. Is it better than none?
  make: (list(range(HIGHEST, -1, -1)),)
  answer: 0

secret/steady:
  description: The price never changes.
  hint: What do you return if no day is better than another?
  input: prices = [6, 6, 6, 6]
  answer: 0

secret/lowest-comes-late:
  description: The best trade is over before the lowest price.
  hint: A new lowest price does not undo a profit that you have already found.
  input: prices = [5, 14, 1, 4]
  answer: 9

secret/neither-extreme:
  description: The best trade uses neither the highest price nor the lowest.
  hint: The highest price may come too early, and the lowest too late.
  input: prices = [30, 10, 18, 2]
  answer: 8

secret/through-the-dips:
  description: The price falls twice between the best two days.
  hint: You make one trade, and may keep the coin while its price falls.
  input: prices = [2, 6, 4, 9, 7, 12]
  answer: 10

secret/free-coin:
  description: The lowest price is 0.
  hint: Can your code tell a price of 0 from no price yet?
  input: prices = [4, 0, 3, 7]
  answer: 7

secret/largest-profit:
  description: The most days, with the lowest price first and the highest last.
  hint: The best two days may be very far apart.
  make: ([0] + rng.choices(range(1, 10), k=MOST_DAYS - 2) + [HIGHEST],)
  answer: 10000

secret/long-fall:
  description: The most days, on which the price never rises.
  hint: Do you search the other days afresh for each day?
  make: ([HIGHEST - day // 10 for day in range(MOST_DAYS)],)
  answer: 0

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: prices = [62]
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: prices = [1919, 973, 7294]
  answer: 6321

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: prices = [3, 4, 4, 0, 1, 1, 2, 2]
  answer: 2

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: prices = [2046, 5120, 9352, 2781, 5621]
  answer: 7306

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: prices = [8534, 7840, 7960, 4640, 4123, 2570, 3128]
  answer: 558

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: prices = [8324, 3939, 5653, 8029, 2492, 1644, 2024, 2198, 5077, 4943]
  answer: 4090
