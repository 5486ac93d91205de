difficulty: easy
topics: [Array]
signature:
  name: longestRun
  parameters:
    - {name: numbers, type: "int[]"}
  returns: int
# Hidden cases from `generate` in rules.py.
generated: {count: 20, seed: 1}
# A learner whose code fails as one of these solutions does is given the explanation.
traps:
  forgets-last-run:
    solutions: [wrong_answer/forgets_last_run.py]
    explanation: You count a run when the next one starts, so the last run is never counted.
