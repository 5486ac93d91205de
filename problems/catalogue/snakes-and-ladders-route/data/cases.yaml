# A made board is written square by square: s is the square, and every second row is reversed.

sample/1:
  description: >-
    Roll 1 to land on square 2, and climb to 15. Roll 2 to land on 17, and slide down to 13. Roll 1
    to land on 14, and climb to 35. Roll 1 to reach 36. Other games of four rolls, such as 6, 6, 1,
    1, are accepted too.
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, 35, -1, -1, 13, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, 15, -1, -1, -1, -1]]
  answer: [1, 2, 1, 1]

sample/2:
  description: >-
    The last square is eight away. Any two rolls that add up to 8 are accepted: 2 then 6, or 5 then
    3.
  input: board = [[-1, -1, -1], [-1, -1, -1], [-1, -1, -1]]
  answer: [2, 6]

sample/3:
  description: Every first roll lands on a snake back to square 1, so there is no route.
  input: board = [[1, -1, -1], [1, 1, 1], [-1, 1, 1]]
  answer: []

secret/01-smallest-board:
  description: >-
    The smallest board, with no jumps: most rolls would pass the end.
  hint: What happens when a roll would go past the last square?
  input: board = [[-1, -1], [-1, -1]]
  answer: [3]

secret/02-sixes-all-the-way:
  description: The last square is 24 away, so every roll must be a six.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1]]
  answer: [6, 6, 6, 6]

secret/03-straight-to-the-end:
  description: The first roll climbs a ladder to the last square.
  hint: Is landing on the last square the only way to finish?
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, 25, -1, -1, -1]]
  answer: [1]

secret/04-top-left-is-not-the-goal:
  description: For odd n the top-left cell is not the last square; here a snake starts on it.
  hint: In which corner is the last square, and which way does each row run? Does that depend on n?
  input: board = [[1, -1, -1], [-1, -1, -1], [-1, -1, -1]]
  answer: [2, 6]

secret/05-zigzag-odd-size:
  description: The ladder is in reach of the first roll only if its row is read from right to left.
  hint: >-
    Write out which cell your code gives for each square, on a board of odd size and on one of even
    size.
  input: |
    board = [[-1, -1, -1, -1, -1],
             [ 2, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, 24],
             [-1, -1, -1, -1, -1]]
  answer: [5, 1]

secret/06-zigzag-even-size:
  description: The same for even n, where counting rows from the top gives the other direction.
  hint: >-
    Write out which cell your code gives for each square, on a board of odd size and on one of even
    size.
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [ 3, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, 35],
             [-1, -1, -1, -1, -1, -1]]
  answer: [6, 1]

secret/07-ladder-ends-on-a-snake:
  description: A ladder ends where a snake starts. The player stays at the top.
  hint: How many jumps can one roll take?
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1,  2],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, 30, -1, -1, -1]]
  answer: [2, 6]

secret/08-reached-by-jump-and-by-roll:
  description: >-
    A ladder ends on square 8, and a later roll must still land on 8 to climb the ladder there.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [16, -1, -1, -1], [-1, 8, -1, -1]]
  answer: [2, 5]

secret/09-ladder-ends-on-a-ladder:
  description: A ladder ends where another starts. The second is not climbed in the same roll.
  hint: How many jumps can one roll take?
  input: board = [[-1, -1, -1, -1], [16, -1, -1, -1], [-1, -1, -1, -1], [-1, 9, -1, -1]]
  answer: [2, 6]

secret/10-ladder-that-must-be-climbed:
  description: >-
    A six would put the winning ladder in reach, but it lands on a ladder that leads past it.
  hint: May a player choose not to take a jump?
  input: |
    board = [[-1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1],
             [-1, 49, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, 20]]
  answer: [1, 6, 5]

secret/11-snake-costs-a-roll:
  description: Four sixes would win, but the second lands on a snake.
  hint: Does every snake count? Snakes can make the best route longer than on an empty board.
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1,  3, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1]]
  answer: [1, 6, 6, 5, 6]

secret/12-shortest-route-takes-a-snake:
  description: Every shortest route climbs a ladder, goes down a snake and climbs again.
  hint: Is going down a snake always a loss?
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
             [ -1,  60,  -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1]]
  answer: [1, 1, 2]

secret/13-landed-on-then-jumped-to:
  description: >-
    Six snakes in a row, but one ends on the first of them, from where a six clears the rest.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [ 1,  1, -1, -1, -1],
             [ 1,  1,  7,  1, -1],
             [-1, -1, -1, -1, -1]]
  answer: [1, 6, 6, 6, 6]

secret/14-both-ways-twice:
  description: Two ladders each end where another starts, and a wall leaves no other way.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: |
    board = [[-1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1,  1,  1],
             [-1, -1, 49,  1,  1,  1,  1],
             [-1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1],
             [-1, 31, 30, -1, -1, -1, -1],
             [-1, 12, -1, -1, -1, -1, -1]]
  answer: [5, 6, 1]

secret/15-jumps-in-a-cycle:
  description: A ladder and a snake lead to each other.
  hint: How many jumps can one roll take?
  input: board = [[-1, -1, -1, -1], [-1, 2, -1, -1], [-1, -1, -1, -1], [-1, 10, -1, -1]]
  answer: [1, 6]

secret/16-jump-to-itself:
  description: Every jump ends where it starts, so the board plays as an empty one.
  hint: Do you assume anything about where a jump can end that the constraints do not promise?
  input: board = [[-1, 15, 14, 13], [9, 10, 11, 12], [8, 7, 6, 5], [-1, 2, 3, 4]]
  answer: [3, 6, 6]

secret/17-wall-of-snakes:
  description: Six snakes in a row, further on, that no roll can clear.
  hint: Can every board be won? Check what your search does when it runs out of squares.
  input: board = [[-1, -1, -1, 1], [1, 1, 1, 1], [1, -1, -1, -1], [-1, -1, -1, -1]]
  answer: []

secret/18-five-snakes-in-a-row:
  description: Five snakes in a row can be cleared, but only by a six.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: board = [[-1, -1, -1, -1], [1, 1, 1, 1], [1, -1, -1, -1], [-1, -1, -1, -1]]
  answer: [6, 6, 3]

secret/19-ladders-lead-into-a-trap:
  description: Every first roll climbs past the winning ladder, into a wall.
  hint: May a player choose not to take a jump?
  input: |
    board = [[-1, -1, -1, -1, -1, -1],
             [20, 20, -1, -1, -1, -1],
             [20, 20, 20, 20, -1, -1],
             [-1, -1, -1, -1, -1, -1],
             [-1, -1, 36, -1, -1, 20],
             [-1, 20, 20, 20, 20, 20]]
  answer: []

secret/20-first-ladder-is-a-decoy:
  description: The ladder in reach of the first roll leads past a far better one.
  hint: Is the roll that gets furthest now always the best one?
  input: |
    board = [[-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, 63],
             [-1, 30, -1, -1, -1, -1, -1, -1]]
  answer: [2, 6, 1]

secret/21-only-route-takes-a-snake:
  description: The winning ladder lies between two walls, and only a snake leads there.
  hint: Is going down a snake always a loss?
  input: |
    board = [[-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1,  1,  1, 30,  1,  1,  1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [64, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1, -1, -1, -1],
             [-1, -1, -1,  1,  1,  1,  1,  1],
             [-1, 50, -1, -1, -1, -1, -1,  1]]
  answer: [1, 3, 3]

secret/22-order-matters:
  description: The only shortest game rolls 2 and then 5. The other order misses both ladders.
  hint: In which order do you find the rolls, and in which must you return them?
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, 25, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, 12, -1, -1]]
  answer: [2, 5]

secret/23-exact-last-roll:
  description: The ladder ends one square from the end, so the last roll must be a 1.
  hint: May a roll go past the last square?
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, -1, -1], [-1, 15, -1, -1]]
  answer: [1, 1]

secret/24-snake-back-to-the-start:
  description: A snake leads back to square 1, where every route begins.
  hint: Can square 1 get a link to a square before it? When does your walk back stop?
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, -1, -1], [-1, -1, 1, -1]]
  answer: [3, 6, 6]

secret/25-two-ladders-one-end:
  description: Two ladders end on one square, and only the nearer is part of a shortest route.
  hint: Once a square has a link to the square before it, can that link change?
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, 20, -1, -1, -1],
             [-1, -1, -1, 20, -1]]
  answer: [3, 5]

secret/26-same-end-by-every-roll:
  description: All six first rolls end on the same square.
  hint: After a jump, can the roll be worked out from the two squares on which the player stands?
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [-1, -1, -1, 13, 13],
             [-1, 13, 13, 13, 13]]
  answer: [1, 6, 6]

secret/27-snake-in-place:
  description: Some rolls slide back to the square from which they were made.
  hint: Once a square has a link to the square before it, can that link change?
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [7, -1, 4, 4], [-1, -1, -1, -1]]
  answer: [3, 6, 6]

secret/28-no-jumps-largest:
  description: The largest board, with no jumps.
  hint: Does your search handle each square only once, and keep the first count that it finds?
  make: ([[-1] * 20] * 20,)
  answer: |
    [3, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6,
      6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6,
      6, 6, 6, 6]

secret/29-no-jumps-largest-odd:
  description: >-
    The largest odd board, with no jumps: every roll must be a six.
  hint: Check the longest roll, and which cell holds the last square.
  make: ([[-1] * 19] * 19,)
  answer: |
    [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6,
      6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]

secret/30-very-long-route:
  description: Nearly every square is a short snake, so a roll gains two squares at most.
  hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
  make: |
    ([[s - 4 if 7 <= s < 400 else -1 for s in range(20 * row + 1, 20 * row + 21)][::(-1) ** row]
      for row in range(20)][::-1],)

secret/31-one-square-a-roll:
  description: Nearly every square is a short snake, so a roll gains one square at most.
  hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
  make: |
    ([[s - 5 if 7 <= s < 400 else -1 for s in range(20 * row + 1, 20 * row + 21)][::(-1) ** row]
      for row in range(20)][::-1],)

secret/32-long-way-down:
  description: >-
    A ladder leads to the top, and the only route from there goes down snake after snake to the
    winning ladder.
  hint: Is going down a snake always a loss?
  make: |
    ([[{1: -1, 2: 386, 18: 400, 400: -1}.get(s, s - 10 if s in range(25, 390, 7) else 1)
       for s in range(20 * row + 1, 20 * row + 21)][::(-1) ** row] for row in range(20)][::-1],)
  answer: |
    [1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
      3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]

secret/33-wall-before-the-end:
  description: The whole of the largest board can be walked, but six snakes guard the last square.
  hint: Can every board be won? Check what your search does when it runs out of squares.
  make: |
    ([[s - 390 if 394 <= s < 400 else -1 for s in range(20 * row + 1, 20 * row + 21)][::(-1) ** row]
      for row in range(20)][::-1],)
  answer: []

secret/34-only-a-one-leads-on:
  description: Five snakes follow square 2, so the game must begin with a 1.
  hint: Which squares count as reached before the search begins?
  input: board = [[-1, -1, -1, -1], [-1, -1, -1, -1], [-1, 1, 1, 1], [-1, -1, 1, 1]]
  answer: [1, 6, 2, 6]

secret/35-stands-on-a-ladder:
  description: >-
    A ladder ends on another, which is the only way past a wall. Standing there does not climb it.
  hint: Can a roll move no squares at all?
  input: |
    board = [[-1, -1, -1, -1, -1],
             [-1, -1, -1, -1, -1],
             [ 9,  9,  9,  9,  9],
             [ 9, 20, -1,  1,  1],
             [-1,  9,  1,  1,  1]]
  answer: []

secret/36-crowded-board:
  description: A crowded board, on which the shortest game takes twelve rolls.
  hint: Do you search on from every square where a roll ends, even one that lies behind you?
  input: |
    board = [[-1, 53, -1, 49, 54, -1, -1, -1],
             [40, -1, -1, -1, 38, -1, 41, 60],
             [-1, 36, 36, -1, -1, -1, -1, 35],
             [21, -1, 20, 35, 34, 26, -1, -1],
             [16, -1, -1, 18, -1, -1, 22, -1],
             [ 2, 11,  8, -1, -1, -1, 19, 20],
             [ 8, -1, 10, -1, -1, -1,  4,  8],
             [-1,  1,  2, -1,  4,  1,  5, -1]]
  answer: [6, 6, 4, 5, 2, 6, 6, 5, 5, 6, 6, 4]
