signature:
  name: daysToWait
  parameters:
    - {name: temperatures, type: "int[]"}
  returns: "int[]"
generated: {count: 25, seed: 1}
