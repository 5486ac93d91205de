sample/1:
  description: The handfuls are 4+2, 4+1+1, 2+2+2, 2+2+1+1, 2+1+1+1+1, and six coins of 1.
  input: amount = 6, coins = [1, 2, 4]
  answer: 6

sample/2:
  description: Even coins cannot make an odd amount.
  input: amount = 7, coins = [4, 2]
  answer: 0

sample/3:
  description: The empty handful pays it.
  input: amount = 0, coins = [3]
  answer: 1

secret/nothing-to-pay:
  description: An amount of 0, with several coins.
  hint: Taking no coins is a handful too, and only one.
  input: amount = 0, coins = [1, 5000, 2]
  answer: 1

secret/smallest-input:
  description: An amount of 0, and the smallest coin.
  hint: Taking no coins is a handful too.
  input: amount = 0, coins = [1]
  answer: 1

secret/order-does-not-matter:
  description: One handful, which can be paid in two orders.
  hint: The same coins in another order are the same handful.
  input: amount = 7, coins = [3, 4]
  answer: 1

secret/one-coin-many-times:
  description: The largest amount, in the smallest coin.
  hint: A coin may be used thousands of times.
  input: amount = 5000, coins = [1]
  answer: 1

secret/largest-coin:
  description: The largest coin is the whole amount.
  hint: A coin may be worth exactly the amount.
  input: amount = 5000, coins = [5000, 4999]
  answer: 1

secret/all-too-large:
  description: Every coin is worth more than the amount.
  hint: If nothing pays the amount, how many handfuls are there?
  input: amount = 2, coins = [9, 3]
  answer: 0

secret/unsorted:
  description: A coin that is too large comes before useful ones.
  hint: The coins need not be sorted, so one that is too large says nothing of the next.
  input: amount = 8, coins = [3, 11, 5, 2]
  answer: 3

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    amount = 3821
    coins = [170, 322, 112, 77, 31, 95, 239, 84, 214, 402, 106, 256, 169, 64, 407, 404]
  answer: 483925713

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    amount = 3821
    coins = [29, 64, 75, 84, 93, 106, 110, 169, 170, 214, 239, 256, 320, 402, 404, 407]
  answer: 548326939

secret/huge-answer:
  description: An answer that only just fits in 32 bits.
  hint: There can be two billion handfuls. Count them without making each one.
  input: amount = 1565, coins = [5, 4, 3, 2, 1]

secret/huge-counts-on-the-way:
  description: The most coins, all even, and an odd amount. Smaller amounts have vast counts.
  hint: Only the answer is sure to fit in 32 bits. If you store results, store those of 0 too.
  make: (4999, list(range(2, 2 * MOST_COINS + 1, 2)))
  answer: 0

secret/largest-input:
  description: The most coins and the largest amount.
  hint: For each coin and amount, a single addition is enough.
  make: (LARGEST_AMOUNT, rng.sample(range(400, LARGEST_COIN + 1), MOST_COINS))
