signature:
  name: pairSum
  parameters:
    - {name: numbers, type: "int[]"}
    - {name: target, type: int}
  returns: "int[]"
generated: {count: 25, seed: 1}
