sample/1:
  description: The first entry is 5 × -2 × 4, which leaves out the 3.
  input: nums = [3, 5, -2, 4]
  answer: [-40, -24, 60, -30]

sample/2:
  description: Only the product that leaves out the 0 is not 0.
  input: nums = [6, 0, 7]
  answer: [0, 42, 0]

secret/two-numbers:
  description: The shortest list, with the most extreme values.
  hint: The first entry has nothing before it. What is the product of no numbers?
  input: nums = [30, -30]
  answer: [-30, 30]

secret/zero-first:
  description: The only zero is at the start.
  hint: Leaving out a zero gives the product of the rest.
  input: nums = [0, 2, -9]
  answer: [-18, 0, 0]

secret/zero-last:
  description: The only zero is at the end, after a negative number.
  hint: Leaving out a zero gives the product of the rest.
  input: nums = [-4, 3, 0]
  answer: [0, 0, -12]

secret/two-zeros:
  description: Two zeros among other numbers.
  hint: If one zero is left out, is there another?
  input: nums = [5, 0, 3, 0]
  answer: [0, 0, 0, 0]

secret/only-zeros:
  description: Nothing but two zeros.
  hint: If one zero is left out, is there another?
  input: nums = [0, 0]
  answer: [0, 0]

secret/equal-values:
  description: One value occurs three times.
  hint: Leave out one position, and not every copy of its value.
  input: nums = [2, 2, 7, 2]
  answer: [28, 28, 8, 28]

secret/all-negative:
  description: Every number is negative, and so is every product.
  hint: The sign depends on how many negative numbers are left in.
  input: nums = [-1, -2, -3, -5]
  answer: [-30, -15, -10, -6]

secret/near-the-limit:
  description: An odd product of nearly two billion.
  hint: Keep to whole numbers. Logarithms and 32-bit floats lose the last digits.
  input: nums = [29, 29, 29, 1, 29, 29, 19, -1, 5]
  answer: [-67191695, -67191695, -67191695, -1948559155, -67191695, -67191695, -102555745,
    1948559155, -389711831]

secret/many-factors:
  description: The most factors other than 1 and -1.
  hint: A product can take up nearly all of 32 bits.
  make: ([-2] * 29 + [3, 1],)

secret/longest:
  description: The most numbers, with no zero.
  hint: Neighbouring entries share nearly all their factors. Do not multiply them afresh.
  make: (padded(rng, [2, 3, -7], MOST_NUMBERS),)

secret/longest-with-zero:
  description: The most numbers, with one zero at the very end.
  hint: Neighbouring entries share nearly all their factors. Do not multiply them afresh.
  make: ([30] * 6 + [1] * (MOST_NUMBERS - 7) + [0],)
