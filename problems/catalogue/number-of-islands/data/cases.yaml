sample/1:
  description: The land at the bottom left touches other land only at a corner, so it is an island.
  input: |
    grid = [["1", "1", "0", "0", "1"],
            ["0", "1", "0", "1", "1"],
            ["1", "0", "0", "0", "0"]]
  answer: 3

sample/2:
  description: An island may have a lake in it.
  input: |
    grid = [["1", "1", "1", "0"],
            ["1", "0", "1", "0"],
            ["1", "1", "1", "1"]]
  answer: 1

secret/one-water-cell:
  description: The smallest map, with no land.
  hint: The cells are characters. In some languages, the character 0 counts as true.
  input: grid = [["0"]]
  answer: 0

secret/one-land-cell:
  description: The smallest island.
  hint: Land needs no neighbours to be an island.
  input: grid = [["1"]]
  answer: 1

secret/one-row:
  description: Land at both ends of a single row.
  hint: The edges do not join. What does an index of -1 do in your language?
  make: (drawn("1101"),)
  answer: 2

secret/one-column:
  description: Land at both ends of a single column.
  hint: The map need not be square, and its top does not touch its bottom.
  make: (drawn("1 0 1 0 1"),)
  answer: 3

secret/corners-touch:
  description: Land that meets only at corners.
  hint: Cells are joined only if they share a side.
  make: (chequered(3, 3),)
  answer: 5

secret/cup:
  description: Three arms that join only in the last row.
  hint: Two pieces of land that look separate may meet further down.
  make: (drawn("10101 10101 11111"),)
  answer: 1

secret/hook:
  description: An island that turns left, and then up.
  hint: From its first cell, an island can go on in any of the four directions.
  make: (drawn("0001 1001 1111"),)
  answer: 1

secret/island-in-a-lake:
  description: An island inside the lake of another.
  hint: The water round an island need not reach the edge of the map.
  make: (drawn("11111 10001 10101 10001 11111"),)
  answer: 2

secret/same-digits:
  description: Cells such as (1, 11) and (11, 1), whose row and column read alike when joined.
  hint: If you keep visited cells in a set, can two cells get the same key?
  make: (chequered(13, 13),)
  answer: 85

secret/long-path:
  description: One thin island that winds to and fro.
  hint: A walk across an island can be far longer than the map is wide.
  make: (winding(LONGEST_SIDE, 60),)
  answer: 1

secret/all-land:
  description: The largest island.
  hint: Each cell should enter your queue or stack just once. When do you mark it?
  make: ([["1"] * LONGEST_SIDE] * LONGEST_SIDE,)
  answer: 1

secret/most-islands:
  description: The most islands.
  hint: The work for an island should depend on its own size, and not on the map's.
  make: (chequered(LONGEST_SIDE, LONGEST_SIDE),)
  answer: 45000

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: grid = [["1", "1"]]
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: grid = [["0"], ["0"], ["0"], ["0"]]
  answer: 0

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    grid = [
      ["1"],
      ["0"],
      ["1"],
      ["0"],
      ["1"],
      ["1"],
      ["0"],
      ["1"]
    ]
  answer: 4

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    grid = [
      ["0", "1", "1", "1"],
      ["1", "1", "1", "1"],
      ["0", "1", "1", "1"],
      ["1", "1", "1", "1"]
    ]
  answer: 1

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    grid = [
      ["1", "0", "0", "1", "1", "0", "0"],
      ["0", "0", "0", "1", "0", "0", "1"],
      ["0", "0", "1", "0", "0", "0", "1"],
      ["0", "1", "1", "1", "1", "0", "0"]
    ]
  answer: 4

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    grid = [
      ["1", "1", "0", "1", "0", "0", "0", "1"],
      ["1", "0", "1", "1", "0", "1", "1", "1"],
      ["0", "0", "0", "1", "0", "1", "1", "1"],
      ["1", "0", "1", "1", "0", "0", "0", "1"],
      ["1", "1", "1", "1", "0", "0", "1", "1"],
      ["1", "1", "1", "1", "0", "1", "0", "0"]
    ]
  answer: 4

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    grid = [
      ["0", "0", "0", "0", "0", "0", "0", "1"],
      ["0", "0", "0", "1", "0", "0", "0", "0"],
      ["0", "1", "0", "0", "1", "1", "0", "1"],
      ["0", "0", "1", "0", "0", "0", "1", "0"],
      ["0", "1", "0", "0", "1", "0", "0", "1"],
      ["1", "0", "0", "0", "0", "0", "0", "0"],
      ["0", "0", "0", "1", "0", "0", "0", "0"],
      ["1", "0", "0", "1", "1", "1", "0", "1"],
      ["0", "0", "1", "1", "0", "0", "0", "0"]
    ]
  answer: 14

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    grid = [
      ["0", "0", "0", "1", "1", "1", "1", "0"],
      ["0", "1", "0", "0", "0", "0", "1", "0"],
      ["0", "0", "1", "0", "1", "1", "1", "1"],
      ["0", "0", "1", "1", "0", "0", "1", "1"],
      ["0", "0", "1", "0", "0", "1", "0", "1"],
      ["0", "0", "1", "0", "0", "0", "0", "1"],
      ["0", "1", "0", "1", "0", "0", "1", "1"],
      ["1", "0", "0", "0", "0", "0", "1", "0"],
      ["1", "1", "1", "1", "0", "1", "1", "1"],
      ["1", "1", "1", "0", "1", "1", "0", "1"]
    ]
  answer: 7
