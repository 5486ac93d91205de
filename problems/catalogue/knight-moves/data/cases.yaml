sample/1:
  description: >-
    One way is by (1, 2) and (3, 3). Two moves cover at most four columns, so they are not enough.
  input: rows = 5, columns = 6, knight = [0, 0], target = [4, 5]
  answer: 3

sample/2:
  description: >-
    Every jump from the middle square would leave the board, so no jump can arrive there either.
  input: rows = 3, columns = 3, knight = [0, 0], target = [1, 1]
  answer: -1

secret/01-one-square:
  description: The smallest board.
  hint: The knight may already be on its target.
  input: rows = 1, columns = 1, knight = [0, 0], target = [0, 0]
  answer: 0

secret/02-already-there:
  description: The knight starts on its target, with room to move.
  hint: The knight may already be on its target. It need not leave and come back.
  input: rows = 8, columns = 8, knight = [3, 4], target = [3, 4]
  answer: 0

secret/03-already-there-and-stuck:
  description: The knight starts on its target, and has no move.
  hint: The knight may already be on its target.
  input: rows = 3, columns = 3, knight = [1, 1], target = [1, 1]
  answer: 0

secret/04-one-row:
  description: A board of one row allows no jump.
  hint: Every jump must land on the board. What do you return if none does?
  input: rows = 1, columns = 5, knight = [0, 0], target = [0, 4]
  answer: -1

secret/05-two-by-two:
  description: The board is too small for a jump.
  hint: Every jump must land on the board. What do you return if none does?
  input: rows = 2, columns = 2, knight = [0, 0], target = [1, 1]
  answer: -1

secret/06-up-up-left:
  description: >-
    One jump: two up and one left.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 3, columns = 2, knight = [2, 1], target = [0, 0]
  answer: 1

secret/07-up-up-right:
  description: >-
    One jump: two up and one right.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 3, columns = 2, knight = [2, 0], target = [0, 1]
  answer: 1

secret/08-down-down-left:
  description: >-
    One jump: two down and one left.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 3, columns = 2, knight = [0, 1], target = [2, 0]
  answer: 1

secret/09-down-down-right:
  description: >-
    One jump: two down and one right.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 3, columns = 2, knight = [0, 0], target = [2, 1]
  answer: 1

secret/10-left-left-up:
  description: >-
    One jump: two left and one up.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 2, columns = 3, knight = [1, 2], target = [0, 0]
  answer: 1

secret/11-left-left-down:
  description: >-
    One jump: two left and one down.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 2, columns = 3, knight = [0, 2], target = [1, 0]
  answer: 1

secret/12-right-right-up:
  description: >-
    One jump: two right and one up.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 2, columns = 3, knight = [1, 0], target = [0, 2]
  answer: 1

secret/13-right-right-down:
  description: >-
    One jump: two right and one down.
  hint: Write out your eight jumps. Is each there exactly once?
  input: rows = 2, columns = 3, knight = [0, 0], target = [1, 2]
  answer: 1

secret/14-next-door:
  description: The target is beside the knight.
  hint: A near target can take several moves, and the first leads away from it.
  input: rows = 8, columns = 8, knight = [3, 3], target = [3, 4]
  answer: 3

secret/15-out-of-the-corner:
  description: One diagonal step from the top left corner.
  hint: >-
    The knight may not leave the board, even for one move. Do you test for negative rows and
    columns?
  input: rows = 8, columns = 8, knight = [0, 0], target = [1, 1]
  answer: 4

secret/16-into-the-far-corner:
  description: One diagonal step into the bottom right corner.
  hint: The last row is rows - 1, and the last column is columns - 1.
  input: rows = 8, columns = 8, knight = [6, 6], target = [7, 7]
  answer: 4

secret/17-two-along-a-diagonal:
  description: Two diagonal steps, in the open.
  hint: The jump that ends nearest to the target need not be the best.
  input: rows = 8, columns = 8, knight = [2, 2], target = [4, 4]
  answer: 4

secret/18-round-the-ring:
  description: The outer squares of this board form one ring of jumps.
  hint: Do you keep the knight on the board at every move?
  input: rows = 3, columns = 3, knight = [0, 0], target = [2, 2]
  answer: 4

secret/19-along-a-small-edge:
  description: Between two corners of a small board.
  hint: On a small board the edges can make a route longer than it would be in the open.
  input: rows = 4, columns = 4, knight = [0, 0], target = [0, 3]
  answer: 5

secret/20-two-rows-reachable:
  description: On two rows the knight can only zig-zag.
  hint: >-
    The board need not be square: test rows against rows, and columns against columns.
  input: rows = 2, columns = 9, knight = [0, 0], target = [0, 8]
  answer: 4

secret/21-two-rows-unreachable:
  description: The zig-zag reaches the target's column, but in the wrong row.
  hint: On a narrow board most squares cannot be reached.
  input: rows = 2, columns = 9, knight = [0, 0], target = [1, 8]
  answer: -1

secret/22-chessboard-corners:
  description: Across a chessboard.
  hint: Squares at the same distance share one count of moves.
  input: rows = 8, columns = 8, knight = [7, 0], target = [0, 7]
  answer: 6

secret/23-largest-corner-to-corner:
  description: Across a board of 100 by 100.
  hint: >-
    Each square should join the queue once, and a test for a visited square should take constant
    time.
  input: rows = 100, columns = 100, knight = [0, 0], target = [99, 99]
  answer: 66

secret/24-largest-other-diagonal:
  description: Across a board of 100 by 100, down and to the left.
  hint: >-
    Each square should join the queue once, and a test for a visited square should take constant
    time.
  input: rows = 100, columns = 100, knight = [0, 99], target = [99, 1]
  answer: 67

secret/25-largest-along-an-edge:
  description: Up the right edge of a board of 100 by 100.
  hint: >-
    Each square should join the queue once, and a test for a visited square should take constant
    time.
  input: rows = 100, columns = 100, knight = [99, 99], target = [0, 99]
  answer: 51

secret/26-large-from-the-middle:
  description: From the middle of a large board to a corner.
  hint: >-
    Each square should join the queue once, and a test for a visited square should take constant
    time.
  input: rows = 99, columns = 100, knight = [50, 48], target = [98, 0]
  answer: 32

secret/27-large-and-oblong:
  description: Up and to the right, across a large board that is not square.
  hint: >-
    Each square should join the queue once, and a test for a visited square should take constant
    time.
  input: rows = 61, columns = 97, knight = [58, 3], target = [7, 90]
  answer: 46

secret/28-long-zigzag:
  description: The tallest board of two columns.
  hint: >-
    The board need not be square: test rows against rows, and columns against columns.
  input: rows = 100, columns = 2, knight = [99, 0], target = [1, 1]
  answer: 49

secret/29-long-and-unreachable:
  description: A wide board of two rows, with the target off the zig-zag.
  hint: What do you return when the queue runs dry?
  input: rows = 2, columns = 100, knight = [0, 0], target = [1, 99]
  answer: -1

secret/30-most-squares:
  description: Across the largest board, so that nearly every square is visited.
  hint: >-
    Each square should join the queue once, and a test for a visited square should take constant
    time.
  input: rows = 250, columns = 250, knight = [249, 0], target = [0, 249]
  answer: 166
