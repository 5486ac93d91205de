signature:
  name: firstAtLeast
  parameters:
    - {name: numbers, type: "int[]"}
    - {name: queries, type: "int[]"}
  returns: "int[]"
generated: {count: 25, seed: 1}
