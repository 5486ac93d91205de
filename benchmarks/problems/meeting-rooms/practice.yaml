signature:
  name: fewestRooms
  parameters:
    - {name: meetings, type: "int[][]"}
    - {name: gap, type: int}
  returns: int
