# A made board is written square by square: s is the square, and every second row is reversed.

sample/1:
  description: >-
    With two faces, roll 2 to land on square 3 and climb to 9. The snake on 11 must be stepped over:
    roll 1 to reach 10, then 2, 2 and 2. That makes five rolls.
  input: board = [[-1, -1, -1, -1], [-1, -1, 5, -1], [-1, -1, -1, -1], [-1, -1, 9, -1]], k = 2
  answer: 5

sample/2:
  description: The same board with eight faces. Climb to 9 as before, and roll 7 to reach 16.
  input: board = [[-1, -1, -1, -1], [-1, -1, 5, -1], [-1, -1, -1, -1], [-1, -1, 9, -1]], k = 8
  answer: 2

sample/3:
  description: >-
    Two snakes in a row are a wall for a die with two faces. A third face would clear them.
  input: board = [[-1, -1, -1], [-1, 1, 2], [-1, -1, -1]], k = 2
  answer: -1

secret/01-one-face:
  description: >-
    The smallest board and the smallest die: one square a roll.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: board = [[-1, -1], [-1, -1]], k = 1
  answer: 3

secret/02-die-larger-than-the-board:
  description: Nearly every roll would pass the last square.
  hint: What happens when a roll would go past the last square?
  input: board = [[-1, 1], [-1, 1]], k = 400
  answer: 1

secret/03-just-enough-faces:
  description: The longest roll reaches the last square exactly.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, -1, -1]], k = 15
  answer: 1

secret/04-one-face-too-few:
  description: The longest roll falls one square short.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, -1, -1]], k = 14
  answer: 2

secret/05-ordinary-die:
  description: The ordinary game.
  hint: With k = 6, does your code do what it did for the ordinary game?
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, 35, -1, -1, 13, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, 15, -1, -1, -1, -1]],
    k = 6
  answer: 4

secret/06-one-face-and-a-snake:
  description: With one face there is no choice, and a single snake is a wall.
  hint: How many snakes in a row does it take to make a wall?
  input: board = [[-1, -1, -1], [-1, 2, -1], [-1, -1, -1]], k = 1
  answer: -1

secret/07-one-face-and-a-ladder-over:
  description: >-
    With one face, a ladder leads over one snake and onto the head of another, which is not taken.
  hint: How many jumps can one roll take?
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, 2, -1, 1], [-1, -1, 7, -1]], k = 1
  answer: 11

secret/08-one-face-down-and-up:
  description: >-
    With one face the only game climbs, slides into squares that it has skipped, and climbs again.
  hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
  input: board = [[-1, -1, -1, -1], [-1, -1, 4, -1], [-1, -1, 15, -1], [-1, 9, -1, -1]], k = 1
  answer: 6

secret/09-wall-as-long-as-the-die:
  description: Nine snakes in a row, and nine faces.
  hint: How many snakes in a row does it take to make a wall?
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1,  1,  1,  1],
             [ 1,  1,  1,  1,  1],
             [ 1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1]],
    k = 9
  answer: -1

secret/10-wall-one-short:
  description: Eight snakes in a row, which only the longest roll clears.
  hint: How many snakes in a row does it take to make a wall?
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1,  1,  1],
             [ 1,  1,  1,  1,  1],
             [ 1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1]],
    k = 9
  answer: 3

secret/11-short-wall-small-die:
  description: Three snakes in a row stop a die with three faces.
  hint: How many snakes in a row does it take to make a wall?
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [2, 2, 2, -1], [-1, -1, -1, -1]], k = 3
  answer: -1

secret/12-ladder-at-the-longest-roll:
  description: The winning ladder is exactly k squares away, in a row that runs from right to left.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, 36, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1]],
    k = 10
  answer: 1

secret/13-ladder-just-out-of-reach:
  description: The winning ladder is k + 1 squares away.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [36, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1]],
    k = 10
  answer: 2

secret/14-longest-roll-is-a-snake:
  description: The longest roll lands on a snake, twice, and the next longest is best.
  hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [2, -1, -1, 1], [-1, -1, -1, -1]], k = 4
  answer: 5

secret/15-jumped-to-then-landed-on:
  description: A ladder ends where another starts, and the second can also be landed on at once.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, 25, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, 12, -1, -1, -1]],
    k = 11
  answer: 1

secret/16-reached-by-jump-and-by-roll:
  description: >-
    A ladder ends on square 6, and a later roll must still land on 6 to climb the ladder there.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, 25],
             [-1,  6, -1, -1, -1]],
    k = 3
  answer: 2

secret/17-landed-on-then-jumped-to:
  description: >-
    Three snakes in a row, but one ends on the first of them, from where a 3 clears the rest.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, 1, 4], [-1, -1, -1, 1]], k = 3
  answer: 6

secret/18-jumps-in-a-cycle:
  description: A ladder and a snake lead to each other.
  hint: How many jumps can one roll take?
  input: board = [[-1, -1, -1, -1], [-1, 2, -1, -1], [-1, -1, -1, -1], [-1, 10, -1, -1]], k = 3
  answer: 3

secret/19-ladder-in-the-gap:
  description: The first ladder leaves a gap behind it, and the winning ladder is in that gap.
  hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
  input: |
    board = [[-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, 64],
             [-1, 30, -1, -1, -1, -1, -1, -1]],
    k = 4
  answer: 2

secret/20-snake-into-the-gap:
  description: Every shortest route climbs over some squares, and then goes down a snake into them.
  hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
  input: |
    board = [[ -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ 40,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1, 100,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1],
             [ -1,  60,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1]],
    k = 3
  answer: 3

secret/21-ladders-lead-into-a-trap:
  description: Every first roll climbs past the winning ladder, into a wall.
  hint: May a player choose not to take a jump?
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, 20, 20, 20, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, 36, -1, -1, -1],
             [-1, 20, 20, 20, -1, -1]],
    k = 3
  answer: -1

secret/22-jump-to-itself:
  description: Every jump ends where it starts, so the board plays as an empty one.
  hint: Do you assume anything about where a jump can end that the constraints do not promise?
  input: board = [[-1, 15, 14, 13], [9, 10, 11, 12], [8, 7, 6, 5], [-1, 2, 3, 4]], k = 4
  answer: 4

secret/23-largest-with-twelve-faces:
  description: >-
    The largest board with no jumps: very many routes lead to each square.
  hint: Can one square be in your queue more than once?
  make: ([[-1] * 20] * 20, 12)
  answer: 34

secret/24-largest-with-forty-faces:
  description: The same with forty faces.
  hint: Can one square be in your queue more than once?
  make: ([[-1] * 20] * 20, 40)
  answer: 10

secret/25-largest-with-one-face:
  description: >-
    The longest game that there can be: 399 rolls.
  hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
  make: ([[-1] * 20] * 20, 1)
  answer: 399

secret/26-largest-in-one-roll:
  description: Every square is a snake to the start, but the longest roll passes them all.
  hint: Which distances can one roll move? Check both ends of your loop.
  make: ([[-1] + [1] * 19, *[[1] * 20] * 18, [-1] + [1] * 19], 399)
  answer: 1

secret/27-largest-one-face-short:
  description: The same board, and one face too few.
  hint: Which distances can one roll move? Check both ends of your loop.
  make: ([[-1] + [1] * 19, *[[1] * 20] * 18, [-1] + [1] * 19], 398)
  answer: -1

secret/28-largest-die:
  description: The largest die, on a board of odd size that is full of snakes.
  hint: What happens when a roll would go past the last square?
  make: |
    ([[s - 1 if 1 < s < 361 else -1 for s in range(19 * row + 1, 19 * row + 20)][::(-1) ** row]
      for row in range(19)][::-1], 400)
  answer: 1

secret/29-large-die-long-game:
  description: A hundred faces, but the snakes let a roll gain one square at most.
  hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
  make: |
    ([[s - 99 if 100 < s < 400 else -1 for s in range(20 * row + 1, 20 * row + 21)][::(-1) ** row]
      for row in range(20)][::-1], 100)
  answer: 202

secret/30-long-wall-before-the-end:
  description: The board can be walked up to a wall of 150 snakes, which 150 faces cannot clear.
  hint: How many snakes in a row does it take to make a wall?
  make: |
    ([[s - 200 if 250 <= s < 400 else -1 for s in range(20 * row + 1, 20 * row + 21)][::(-1) ** row]
      for row in range(20)][::-1], 150)
  answer: -1

secret/31-stands-on-a-ladder:
  description: >-
    A ladder ends on another, whose end is the only way past a snake. Standing there does not climb
    it.
  hint: Can a roll move no squares at all?
  input: board = [[1, -1, -1], [7, 6, -1], [-1, -1, -1]], k = 1
  answer: -1

secret/32-every-square-in-one-roll:
  description: >-
    Every square is in reach of every square before it: the most rolls that a search can have to
    try.
  hint: Can one square be in your queue more than once?
  make: |
    ([[1 if 377 <= s <= 381 else -1 for s in range(20 * row + 1, 20 * row + 21)][::(-1) ** row]
      for row in range(20)][::-1], 399)
  answer: 1

secret/33-only-a-one-leads-on:
  description: Four snakes follow square 2, so the game must begin with a 1.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, 1, 1], [-1, -1, 1, 1]], k = 5
  answer: 4
