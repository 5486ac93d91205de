difficulty: easy
topics: [Design]
signature:
  class: Counter
  constructor: [{name: start, type: int}]
  methods:
    - {name: add, parameters: [{name: amount, type: int}], returns: void}
    - {name: total, parameters: [], returns: int}
# Hidden cases from `generate` in rules.py.
generated: {count: 20, seed: 1}
# A learner whose code fails as one of these solutions does is given the explanation.
traps:
  forgets-earlier-amounts:
    solutions: [wrong_answer/keeps_last_amount.py]
    explanation: Each `add` replaces the amount before it. Add to the total instead.
