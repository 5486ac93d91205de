signature:
  name: longestRising
  parameters:
    - {name: numbers, type: "int[]"}
  returns: int
generated: {count: 25, seed: 1}
