sample/1:
  description: The pair on the left is captured. The pair on the right reaches the last column.
  input: |
    board = [["X", "X", "X", "X", "X"],
             ["X", "O", "X", "O", "O"],
             ["X", "O", "X", "X", "X"],
             ["X", "X", "X", "X", "X"]]
  answer: |
    [["X", "X", "X", "X", "X"],
     ["X", "X", "X", "O", "O"],
     ["X", "X", "X", "X", "X"],
     ["X", "X", "X", "X", "X"]]

sample/2:
  description: The middle stone touches the other only at a corner, so it is captured.
  input: board = [["O", "X", "X"], ["X", "O", "X"], ["X", "X", "X"]]
  answer: [["O", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]

secret/one-stone:
  description: The smallest board.
  hint: A stone on the border is never captured. Have you left a mark of your own on it?
  input: board = [["O"]]
  answer: [["O"]]

secret/one-row:
  description: A single row.
  hint: The first row can also be the last.
  make: (drawn("XOXOOX"),)
  answer: [["X", "O", "X", "O", "O", "X"]]

secret/one-column:
  description: A single column.
  hint: The board need not be square, and may have no inner cells.
  make: (drawn("X O X O"),)
  answer: [["X"], ["O"], ["X"], ["O"]]

secret/nothing-to-capture:
  description: The rival has no stones.
  hint: Your own stones never change.
  make: (drawn("XXX XXX XXX"),)

secret/four-exits:
  description: One region reaches each side, and one in the middle reaches none.
  hint: Any of the four sides keeps a region safe.
  make: (drawn("XXXOXXX XXXOXXX XXXXXXX OOXOXOO XXXXXXX XXXOXXX XXXOXXX"),)

secret/late-exit:
  description: A region that turns in every direction before it reaches the border.
  hint: A dead end says nothing about the rest of its region.
  make: (drawn("XXXXXXX XOOOOOX XOXXXOX XOXOXOX XOXOOOX XOXXXXX XOXXXXX"),)

secret/facing-edges:
  description: Stones along both diagonals, which touch only at their corners.
  hint: Only a shared side joins two stones.
  make: (drawn("OXXXO XOXOX XXOXX XOXOX OXXXO"),)

secret/ring:
  description: A surrounded ring, with stones of yours and another region inside it.
  hint: A region is captured whole, whatever its shape, and whatever it encloses.
  make: (drawn("XXXXXXX XOOOOOX XOXXXOX XOXOXOX XOXXXOX XOOOOOX XXXXXXX"),)

secret/long-corridor:
  description: A long, thin region that reaches the border only at its far end.
  hint: The way to the border can be far longer than the board is wide.
  make: (corridor(LONGEST_SIDE, 50),)

secret/all-safe:
  description: The largest region, which fills the board.
  hint: Each cell should enter your queue or stack just once. When do you mark it?
  make: (scattered(rng, LONGEST_SIDE, LONGEST_SIDE, 1, 1),)

secret/all-captured:
  description: The largest surrounded region.
  hint: All the stones of a region share one fate. Do not work it out again for each.
  make: (scattered(rng, LONGEST_SIDE, LONGEST_SIDE, 1, 0),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: board = [["X"]]
  answer: [["X"]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: board = [["X"], ["X"]]
  answer: [["X"],["X"]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: board = [["X"], ["X"], ["X"]]
  answer: [["X"],["X"],["X"]]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: board = [["O", "X", "O", "X"]]
  answer: [["O","X","O","X"]]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: board = [["X", "X"], ["X", "X"]]
  answer: [["X","X"],["X","X"]]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["O"],
      ["O"],
      ["O"],
      ["O"],
      ["O"],
      ["O"],
      ["O"]
    ]
  answer: [["O"],["O"],["O"],["O"],["O"],["O"],["O"]]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["X", "X", "X", "X", "X", "X", "X", "X", "X", "X", "X", "X", "X"],
      ["X", "O", "X", "O", "O", "O", "O", "O", "X", "X", "O", "X", "O"],
      ["X", "O", "X", "O", "X", "O", "O", "O", "X", "X", "O", "X", "O"],
      ["X", "O", "O", "O", "X", "O", "O", "O", "X", "X", "O", "O", "O"],
      ["X", "O", "O", "O", "O", "O", "O", "O", "X", "X", "O", "O", "O"],
      ["X", "O", "X", "O", "X", "O", "O", "O", "X", "X", "O", "X", "O"],
      ["X", "O", "X", "X", "O", "O", "O", "O", "X", "X", "O", "X", "X"]
    ]
  answer: [["X","X","X","X","X","X","X","X","X","X","X","X","X"],["X","O","X","O","O","O","O","O","X","X","O","X","O"],["X","O","X","O","X","O","O","O","X","X","O","X","O"],["X","O","O","O","X","O","O","O","X","X","O","O","O"],["X","O","O","O","O","O","O","O","X","X","O","O","O"],["X","O","X","O","X","O","O","O","X","X","O","X","O"],["X","O","X","X","O","O","O","O","X","X","O","X","X"]]

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["X", "X", "X", "X", "X", "X", "X", "X", "X"],
      ["X", "O", "O", "O", "O", "O", "O", "O", "X"],
      ["X", "O", "O", "X", "O", "O", "X", "O", "X"],
      ["X", "O", "O", "O", "O", "O", "O", "X", "X"],
      ["X", "O", "O", "O", "O", "O", "O", "O", "X"],
      ["X", "O", "O", "O", "O", "O", "O", "O", "X"],
      ["X", "O", "O", "X", "X", "X", "X", "O", "O"],
      ["O", "O", "O", "O", "O", "O", "O", "O", "O"],
      ["O", "O", "O", "O", "O", "O", "O", "O", "X"],
      ["X", "X", "X", "X", "X", "X", "X", "X", "X"]
    ]
  answer: [["X","X","X","X","X","X","X","X","X"],["X","O","O","O","O","O","O","O","X"],["X","O","O","X","O","O","X","O","X"],["X","O","O","O","O","O","O","X","X"],["X","O","O","O","O","O","O","O","X"],["X","O","O","O","O","O","O","O","X"],["X","O","O","X","X","X","X","O","O"],["O","O","O","O","O","O","O","O","O"],["O","O","O","O","O","O","O","O","X"],["X","X","X","X","X","X","X","X","X"]]
