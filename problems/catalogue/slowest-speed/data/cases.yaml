sample/1:
  description: At speed 5 the piles take 2, 1 and 3 hours. At speed 4 they take 3, 1 and 4.
  input: piles = [9, 4, 14], h = 6
  answer: 5

sample/2:
  description: There is just one hour for each pile, so the speed must match the largest.
  input: piles = [2, 17, 8], h = 3
  answer: 17

secret/one-sheet:
  description: The smallest input.
  hint: The slowest and the fastest speed worth trying may be the same.
  input: piles = [1], h = 1
  answer: 1

secret/time-to-spare:
  description: There are more hours than sheets.
  hint: What is the slowest speed there is? Could your search try one below it?
  input: piles = [3, 5], h = 100
  answer: 1

secret/divides-exactly:
  description: Every pile is a multiple of the answer.
  hint: A pile that runs out just as an hour ends needs no further hour.
  input: piles = [12, 18, 6], h = 6
  answer: 6

secret/below-every-pile:
  description: The answer is smaller than the smallest pile.
  hint: Even the smallest pile may be spread over several hours.
  input: piles = [40, 50], h = 30
  answer: 4

secret/idle-hours:
  description: Tiny piles waste most of their hours.
  hint: The rest of an hour cannot be spent on another pile.
  input: piles = [1, 1, 1, 28], h = 5
  answer: 14

secret/many-speeds-tie:
  description: Many speeds take exactly the hours allowed.
  hint: If one speed takes exactly `h` hours, might a slower one do so too?
  input: piles = [100], h = 2
  answer: 50

secret/no-speed-ties:
  description: No speed takes exactly the hours allowed.
  hint: Finishing early is allowed.
  input: piles = [10, 10], h = 7
  answer: 4

secret/fine-rounding:
  description: A quotient that is only just above a whole number.
  hint: A 32-bit float keeps only about seven digits. Can you round up with whole numbers alone?
  input: piles = [999999997], h = 2
  answer: 499999999

secret/hours-overflow:
  description: At speed 1, the hours come to more than 32 bits can hold.
  hint: How large can the total of hours get at a speed that is too slow?
  input: piles = [900000000, 900000000, 900000000], h = 1000000000
  answer: 3

secret/hours-overflow-at-two:
  description: At speed 2, the hours come to more than 32 bits can hold.
  hint: How large can the total of hours get at a speed that is too slow?
  make: ([700_000_000] * 7, MOST_HOURS)
  answer: 5

secret/hours-overflow-at-three:
  description: At speed 3, the hours come to more than 32 bits can hold.
  hint: How large can the total of hours get at a speed that is too slow?
  make: ([950_000_000] * 7, MOST_HOURS)

secret/fastest:
  description: The most piles, all of the greatest size, with an hour for each.
  hint: The answer can be a thousand million. That is too many speeds to try in turn.
  make: ([MOST_SHEETS] * MOST_PILES, MOST_PILES)

secret/far-from-the-average:
  description: Half of the piles are tiny, so the answer is far from both ends and from the average.
  hint: Counting up or down from a good guess can still take too long.
  make: ([1, 1] * 2500 + random_piles(rng, 5000, MOST_SHEETS), 13_000)

secret/most-of-everything:
  description: The most piles and the most hours.
  hint: The total of the sheets does not fit in 32 bits, and the hours are too many to act out.
  make: (random_piles(rng, MOST_PILES, MOST_SHEETS), MOST_HOURS)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [415]
    h = 3
  answer: 139

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [101, 100]
    h = 2
  answer: 101

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [1326, 1326]
    h = 2
  answer: 1326

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [1115, 1, 1, 1115]
    h = 7
  answer: 558

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [3, 3, 1, 542035747]
    h = 45
  answer: 12905614

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [23, 26, 25, 13, 16, 20, 3]
    h = 10
  answer: 20

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [105, 67, 3, 145, 32, 9848, 110, 148, 90, 179, 234, 106, 27]
    h = 45
  answer: 299

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    piles = [7205, 14792, 4972, 1784, 7675, 13231, 886, 6021, 11123, 4714, 2199, 1303, 15200, 8952, 5008, 12214, 4728, 3624, 13139, 1123, 7237, 8776, 1923, 247, 11679, 11970, 9848, 1724, 10055, 7245, 13211, 9689, 7900, 12143, 10353, 9438, 15041, 11536, 10427, 11469, 11347, 16159, 14926, 1115, 11009, 1973, 5892, 15462, 14390, 15483, 2167, 14961, 15625, 5649, 15591, 5071, 16110, 7142, 3568, 15085, 11541, 8684, 687, 12356, 5421, 1891, 12980, 1326, 59, 892, 3284, 4465, 13845, 6559, 464, 320, 5711, 4041]
    h = 253088642
  answer: 1
