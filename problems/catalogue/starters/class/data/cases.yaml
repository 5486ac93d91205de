# Learners see the samples. A missing answer is computed by the accepted solution.
sample/1:
  description: The constructor and `add` return nothing.
  input: |
    Counter(1)
    add(2)
    total()
  answer: [null, null, 3]

secret/two-amounts:
  description: Two amounts, which cancel out.
  hint: Does every amount stay in the total?
  input: |
    Counter(5)
    add(3)
    add(-3)
    total()
  answer: [null, null, null, 5]

secret/largest-total:
  description: The largest total that there can be.
  # Python that gives the names and their arguments. It may use rules.py, and `rng`.
  make: (["Counter", *["add"] * 999, "total"], [[LARGEST]] * 1000 + [[]])
