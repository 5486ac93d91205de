sample/1:
  description: >-
    Roll 2 to land on square 2, and climb the ladder to 6. Roll 3 to reach 9, passing over the snake
    on 8. One roll cannot be enough: none ends beyond square 6.
  input: jumps = [-1, -1, 6, -1, -1, -1, -1, -1, 3, -1]
  answer: 2

sample/2:
  description: >-
    Roll 4 to land on square 4, and climb straight to the last square. Rolling 1 would not win: that
    roll ends on 4, and the second ladder is not taken.
  input: jumps = [-1, 4, -1, -1, 11, -1, -1, -1, -1, -1, -1, -1]
  answer: 1

sample/3:
  description: Six snakes in a row all lead back to square 1, and no roll can clear them.
  input: jumps = [-1, -1, 1, 1, 1, 1, 1, 1, -1]
  answer: -1

secret/01-shortest-track:
  description: >-
    Two squares: only a roll of 1 stays on the track.
  hint: What happens when a roll would go past the last square?
  input: jumps = [-1, -1]
  answer: 1

secret/02-one-six:
  description: The last square is exactly one six away.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: jumps = [-1, -1, -1, -1, -1, -1, -1]
  answer: 1

secret/03-one-square-too-far:
  description: The last square is seven away, so one roll is too few.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: jumps = [-1, -1, -1, -1, -1, -1, -1, -1]
  answer: 2

secret/04-sixes-all-the-way:
  description: The last square is 24 away, so every roll must be a six.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1]
  answer: 4

secret/05-straight-to-the-end:
  description: A roll of 1 climbs a ladder to the last square.
  hint: Is landing on the last square the only way to finish?
  input: jumps = [-1, 19, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 1

secret/06-ladder-at-seven:
  description: The winning ladder is one square out of reach of the first roll.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, -1, 29, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 2

secret/07-ladder-ends-on-a-ladder:
  description: A ladder ends where another starts. The second is not climbed in the same roll.
  hint: How many jumps can one roll take?
  input: jumps = [-1, 8, -1, -1, -1, -1, -1, -1, 15, -1, -1, -1, -1, -1, -1, -1]
  answer: 2

secret/08-ladder-ends-on-a-snake:
  description: A ladder ends where a snake starts. The player stays at the top.
  hint: How many jumps can one roll take?
  input: |
    jumps = [-1, -1, 29, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, -1, -1, -1, -1]
  answer: 2

secret/09-reached-by-jump-and-by-roll:
  description: >-
    A ladder ends on square 7, and a later roll must still land on 7 to climb the ladder there.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: jumps = [-1, 7, -1, -1, -1, -1, -1, 15, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 2

secret/10-landed-on-then-jumped-to:
  description: >-
    Six snakes in a row, but one ends on the first of them, from where a six clears the rest.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, 0, 6, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1]
  answer: 5

secret/11-both-ways-twice:
  description: Two ladders each end where another starts, and a wall leaves no other way.
  hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
  input: |
    jumps = [-1, 11, -1, -1, -1, -1, -1, -1, -1, -1, -1, 29, 30, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, 48, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1]
  answer: 3

secret/12-jumps-in-a-cycle:
  description: A ladder and a snake lead to each other.
  hint: How many jumps can one roll take?
  input: jumps = [-1, 9, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, -1, -1, -1, -1]
  answer: 2

secret/13-jump-to-itself:
  description: Every jump ends where it starts, so the track plays as an empty one.
  hint: Do you assume anything about where a jump can end that the constraints do not promise?
  input: jumps = [-1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, -1]
  answer: 3

secret/14-ladder-that-must-be-climbed:
  description: >-
    A six would put the winning ladder in reach, but it lands on a ladder that leads past it.
  hint: May a player choose not to take a jump?
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, 19, -1, -1, -1, -1, -1, 48, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1]
  answer: 3

secret/15-snake-to-the-start:
  description: Two sixes would win, but the first lands on a snake to square 0.
  hint: Which values in jumps mean that there is a jump?
  input: jumps = [-1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1]
  answer: 3

secret/16-every-first-roll-is-a-snake:
  description: All six first rolls lead back to the start.
  hint: Can every track be won? Check what your search does when it runs out of squares.
  input: jumps = [-1, 0, 0, 0, 0, 0, 0, -1]
  answer: -1

secret/17-five-snakes-in-a-row:
  description: Five snakes in a row can be cleared, but only by a six.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: jumps = [-1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, -1, -1, -1, -1]
  answer: 3

secret/18-ladder-over-a-wall:
  description: A wall of six snakes, and one ladder that crosses it.
  hint: Can a track be won although some stretch of it cannot be walked?
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, -1, -1, 20, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 5

secret/19-ladders-lead-into-a-trap:
  description: Every first roll climbs past the winning ladder, into a wall.
  hint: May a player choose not to take a jump?
  input: |
    jumps = [-1, 19, 19, 19, 19, 19, 19, -1, -1, 35, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 19, 19,
      19, 19, 19, 19, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: -1

secret/20-first-ladder-is-a-decoy:
  description: The ladder in reach of the first roll leads past a far better one.
  hint: Is the roll that gets furthest now always the best one?
  input: |
    jumps = [-1, 29, -1, -1, -1, -1, -1, -1, 62, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 3

secret/21-better-ladder-behind-a-worse:
  description: Two ladders are in reach of the first roll, and the second is the better.
  hint: Do you try every roll from a square, whatever the earlier rolls found?
  input: |
    jumps = [-1, 9, -1, -1, 59, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 2

secret/22-shortest-route-takes-a-snake:
  description: Every shortest route climbs a ladder, goes down a snake and climbs again.
  hint: Is going down a snake always a loss?
  input: |
    jumps = [-1, 59, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 99, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 39, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 3

secret/23-only-route-takes-a-snake:
  description: The winning ladder lies between two walls, and only a snake leads there.
  hint: Is going down a snake always a loss?
  input: |
    jumps = [-1, 49, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, 63, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, 0, 0, 29, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 3

secret/24-no-jumps-longest:
  description: The longest track, with no jumps.
  hint: Does your search handle each square only once, and keep the first count that it finds?
  make: ([-1] * 400,)
  answer: 67

secret/25-longest-straight-to-the-end:
  description: One roll wins on the longest track.
  hint: Is landing on the last square the only way to finish?
  make: ([-1] * 6 + [399] + [-1] * 393,)
  answer: 1

secret/26-one-square-a-roll:
  description: Nearly every square is a short snake, so a roll gains one square at most.
  hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
  make: ([-1] * 6 + list(range(1, 394)) + [-1],)
  answer: 390

secret/27-long-way-down:
  description: >-
    A ladder leads far ahead, and the only route from there goes down snake after snake to the
    winning ladder.
  hint: Is going down a snake always a loss?
  make: ([-1, 392, *[0] * 15, 399, *(s - 9 if s % 8 == 1 else 0 for s in range(18, 399)), -1],)
  answer: 49

secret/28-wall-before-the-end:
  description: The whole of the longest track can be walked, but six snakes guard the last square.
  hint: Can every track be won? Check what your search does when it runs out of squares.
  make: ([-1] * 393 + [3, 4, 5, 6, 7, 8, -1],)
  answer: -1

secret/29-only-a-one-leads-on:
  description: Five snakes follow square 1, so the game must begin with a 1.
  hint: Which distances can one roll move? Check both ends of your loop.
  input: jumps = [-1, -1, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 4

secret/30-first-reached-by-a-snake:
  description: Jumps crowd the first squares, and a later snake leads back to square 1.
  hint: Can a square be reached for the first time by going back? Does it still get a count?
  input: jumps = [-1, 0, 4, 7, 2, 4, -1, 1, -1, -1]
  answer: 2
