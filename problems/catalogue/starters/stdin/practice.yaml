# With no signature, solutions read standard input and write standard output.
difficulty: easy
topics: [Array]
# Hidden cases from `generate` in rules.py.
generated: {count: 20, seed: 1}
# A learner whose code fails as one of these solutions does is given the explanation.
traps:
  starts-at-zero:
    solutions: [wrong_answer/starts_at_zero.py]
    explanation: You start from 0, which is larger than any negative number. Start from the first.
