signature:
  name: fewestCoins
  parameters:
    - {name: coins, type: "int[]"}
    - {name: amount, type: int}
  returns: int
generated: {count: 25, seed: 1}
