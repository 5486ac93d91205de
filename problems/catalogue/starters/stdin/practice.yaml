# With no signature, solutions read standard input and write standard output.
difficulty: easy
topics: [Array]
traps:
  starts-at-zero:
    solutions: [wrong_answer/starts_at_zero.py]
    explanation: You start from 0, which is larger than any negative number. Start from the first.
