sample/1:
  description: There are four ways. Each is a turned or mirrored form of the others.
  input: n = 6
  answer: |
    [[".Q....", "...Q..", ".....Q", "Q.....", "..Q...", "....Q."],
     ["..Q...", ".....Q", ".Q....", "....Q.", "Q.....", "...Q.."],
     ["...Q..", "Q.....", "....Q.", ".Q....", ".....Q", "..Q..."],
     ["....Q.", "..Q...", "Q.....", ".....Q", "...Q..", ".Q...."]]

sample/2:
  description: On so small a board, a queen attacks every other square.
  input: n = 2
  answer: []

secret/one-queen:
  description: The smallest board.
  hint: A queen does not attack herself.
  input: n = 1
  answer: [["Q"]]

secret/no-way:
  description: The largest board with no solution.
  hint: A board counts only if every row has its queen.
  input: n = 3
  answer: []

secret/mirror-images:
  description: The two solutions are mirror images.
  hint: Go on searching after you find a board, and save a copy of each.
  input: n = 4
  answer: [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]

secret/middle-column:
  description: An odd side, where a queen can stand in a corner or in the middle column.
  hint: Is every column tried, and every board listed just once?
  input: n = 5

secret/long-diagonals:
  description: Queens can attack each other from far apart.
  hint: Check both diagonals, all the way to the edge.
  input: n = 7

secret/chessboard:
  description: The usual chessboard.
  hint: Each row has exactly one queen, so there is no need to try every set of squares.
  input: n = 8

secret/largest:
  description: The largest board.
  hint: Drop a board as soon as two queens clash. Do not fill it first.
  input: n = 9
