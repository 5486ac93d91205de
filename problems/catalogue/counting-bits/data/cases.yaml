sample/1:
  description: In binary, the numbers are 0, 1, 10, 11, 100, 101 and 110.
  input: n = 6
  answer: [0, 1, 1, 2, 1, 2, 2]

sample/2:
  description: Seven is 111, with three lamps lit. Eight is 1000, with only one.
  input: n = 9
  answer: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2]

secret/zero:
  description: The smallest input.
  hint: The list may have only one entry. Do you fill in any others before your loop?
  input: n = 0
  answer: [0]

secret/one:
  description: The first number with a lamp lit.
  hint: Both 0 and n have an entry.
  input: n = 1
  answer: [0, 1]

secret/first-with-two:
  description: The first number with two lamps lit.
  hint: A count can be more than 1.
  input: n = 3
  answer: [0, 1, 1, 2]

secret/power-of-two:
  description: The list ends on a power of two.
  hint: What happens to the count when a number needs one more digit?
  input: n = 8
  answer: [0, 1, 1, 2, 1, 2, 2, 3, 1]

secret/all-ones:
  description: The list ends just before a power of two.
  hint: Does your list end exactly at n?
  input: n = 15
  answer: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]

secret/beyond-a-byte:
  description: The first number with nine binary digits.
  hint: A number may need more than one byte.
  make: (256,)

secret/eleven-digits:
  description: Binary digits that overflow 32 bits if they are read as a decimal number.
  hint: Do not store a number's binary digits in an integer as if they were decimal.
  make: (1025,)

secret/largest:
  description: The largest input.
  hint: The largest numbers have 17 binary digits.
  make: (LARGEST,)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: n = 4
  answer: [0,1,1,2,1]
