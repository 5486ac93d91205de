# Learners see the samples. A missing answer is computed by the accepted solution.
sample/1:
  input: |
    3
    4 9 2
  answer: 9

secret/all-negative:
  description: Every number is negative.
  hint: What if no number is above zero?
  input: |
    2
    -5 -3
  answer: -3

secret/one-number:
  description: The shortest list, with the smallest number.
  input: |
    1
    -1000
