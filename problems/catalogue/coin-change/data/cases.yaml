sample/1:
  description: Pay 5 + 5.
  input: coins = [1, 5, 6], amount = 10
  answer: 2

sample/2:
  description: Even coins cannot make an odd amount.
  input: coins = [4, 6], amount = 9
  answer: -1

sample/3:
  description: There is nothing to pay.
  input: coins = [7, 3], amount = 0
  answer: 0

secret/one-coin-exactly:
  description: The amount is a coin's value.
  hint: A coin may be worth the whole amount.
  input: coins = [9, 4], amount = 9
  answer: 1

secret/all-too-large:
  description: Every coin is worth more than the amount.
  hint: What do you return when no coin can be used?
  input: coins = [8, 5], amount = 3
  answer: -1

secret/largest-is-a-dead-end:
  description: After the largest coin, the rest cannot be paid.
  hint: The largest coin that fits may leave an amount that cannot be paid.
  input: coins = [5, 3], amount = 9
  answer: 3

secret/first-found-is-not-best:
  description: Trying large coins first finds a payment, but not the best.
  hint: The first payment that you find need not have the fewest coins.
  input: coins = [10, 1, 7], amount = 14
  answer: 2

secret/repeated-values:
  description: Values that are listed twice, and out of order.
  hint: The list need not be sorted, and a value may be used any number of times.
  input: coins = [4, 3, 4, 3], amount = 15
  answer: 4

secret/largest-coin:
  description: A coin of the greatest value, beside a useful one.
  hint: Adding a coin to a total can overflow. Compare the coin with what is left first.
  input: coins = [2, 2147483647], amount = 6
  answer: 3

secret/only-the-largest-coin:
  description: One coin, of the greatest value.
  hint: A coin may be far larger than the amount. Do not size a table by it.
  input: coins = [2147483647], amount = 5
  answer: -1

secret/most-coins-paid:
  description: The largest answer.
  hint: Is your mark for "cannot be paid" larger than every real answer?
  input: coins = [1], amount = 10000
  answer: 10000

secret/large-and-impossible:
  description: The most coins, all even, and a large odd amount.
  hint: Remember the amounts that cannot be paid, as well as those that can.
  input: coins = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24], amount = 9999
  answer: -1

secret/largest-input:
  description: The most coins and the largest amount.
  hint: Many choices of coins leave the same amount to pay. Work each amount out once.
  input: coins = [97, 31, 211, 59, 173, 13, 139, 83, 199, 41, 157, 113], amount = 10000

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    coins = [1]
    amount = 12
  answer: 12

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    coins = [8, 4, 1]
    amount = 0
  answer: 0

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    coins = [2, 1]
    amount = 4305
  answer: 2153

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    coins = [2, 1]
    amount = 10000
  answer: 5000

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    coins = [1, 2, 3]
    amount = 10000
  answer: 3334

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    coins = [12, 8, 17, 4]
    amount = 7142
  answer: 421

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    coins = [11, 7, 3, 1, 15, 8, 13, 16, 4, 12, 17, 15]
    amount = 3408
  answer: 201
