sample/1:
  description: >-
    From square 0, a 1 or a 3 wins, a 2 leads to square 2, and the other rolls lose the turn. From
    square 2 only a 1 wins, which takes 6 turns on average. So the answer E is 1 + 6/6 + 3E/6, which
    makes it 4.
  input: jumps = [-1, 3, -1, -1]
  answer: 4.0

sample/2:
  description: >-
    The snake can send a player back any number of times, but every game ends sooner or later.
  input: jumps = [-1, -1, 6, -1, -1, -1, -1, -1, 3, -1]
  answer: 7.166666666666667

sample/3:
  description: >-
    A first roll of 1 wins. Any other leads to square 2, and every roll from there leads back to it.
    Some games never end, so the answer is -1.
  input: jumps = [-1, 9, -1, 2, 2, 2, 2, 2, 2, -1]
  answer: -1.0

secret/01-shortest-track:
  description: Only a 1 wins, and the other five rolls lose the turn.
  hint: What happens to a turn whose roll would go past the last square?
  input: jumps = [-1, -1]
  answer: 6.0

secret/02-one-six:
  description: From every square exactly one roll wins.
  hint: What happens to a turn whose roll would go past the last square?
  input: jumps = [-1, -1, -1, -1, -1, -1, -1]
  answer: 6.0

secret/03-one-square-further:
  description: The first track on which no first roll wins.
  hint: What happens to a turn whose roll would go past the last square?
  input: jumps = [-1, -1, -1, -1, -1, -1, -1, -1]
  answer: 7.0

secret/04-every-roll-wins:
  description: All six first rolls climb to the last square.
  hint: Does a jump take a turn of its own?
  input: jumps = [-1, 7, 7, 7, 7, 7, 7, -1]
  answer: 1.0

secret/05-one-ladder:
  description: One ladder and no snake.
  hint: Does a jump take a turn of its own?
  input: jumps = [-1, -1, -1, 15, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 9.443219448285708

secret/06-one-snake:
  description: One snake, which can be taken again and again.
  hint: With a snake, can a square's value be worked out from squares that are already known?
  input: jumps = [-1, -1, -1, -1, -1, -1, -1, -1, -1, 2, -1, -1]
  answer: 8.649717514124292

secret/07-snake-to-the-start:
  description: A snake leads to square 0.
  hint: Which values in jumps mean that there is a jump?
  input: jumps = [-1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1]
  answer: 9.378404636671247

secret/08-rolls-that-end-alike:
  description: Several rolls from one square end on the same square.
  hint: When two rolls end on the same square, do both count?
  input: jumps = [-1, 8, 8, -1, -1, 8, -1, -1, -1, -1, -1, 8, -1, -1]
  answer: 7.587962962962965

secret/09-snake-in-place:
  description: Some rolls slide back to the square from which they were made.
  hint: Can a square appear on both sides of its own equation?
  input: jumps = [-1, -1, -1, -1, 3, 3, -1, -1, -1, -1]
  answer: 7.361111111111111

secret/10-ladder-ends-on-a-ladder:
  description: A ladder ends where another starts. The second is not climbed.
  hint: Can a player stand on a square where a jump starts? What happens on their next turn?
  input: jumps = [-1, 8, -1, -1, -1, -1, -1, -1, 15, -1, -1, -1, -1, -1, -1, -1]
  answer: 7.166666666666667

secret/11-ladder-ends-on-a-snake:
  description: A ladder ends on a snake near the end. A lost turn there does not take the snake.
  hint: Can a player stand on a square where a jump starts? What happens on their next turn?
  input: jumps = [-1, -1, 12, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1]
  answer: 9.358080172568755

secret/12-jumps-in-a-cycle:
  description: A ladder and a snake lead to each other.
  hint: Can a player stand on a square where a jump starts? What happens on their next turn?
  input: jumps = [-1, 9, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, -1, -1, -1, -1]
  answer: 9.474459478037064

secret/13-jump-to-itself:
  description: Every jump ends where it starts, so the track plays as an empty one.
  hint: Do you assume anything about where a jump can end that the constraints do not promise?
  input: jumps = [-1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, -1]
  answer: 7.8526234567901225

secret/14-never-leaves-the-start:
  description: All six first rolls lead back to the start.
  hint: Can every game be won?
  input: jumps = [-1, 0, 0, 0, 0, 0, 0, -1]
  answer: -1.0

secret/15-wall-of-snakes:
  description: Six snakes in a row keep the player wandering over ten squares for ever.
  hint: In floating point, does a pivot that should be zero come out as exactly zero?
  input: jumps = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 5, 2, 7, 3, 8, -1, -1, -1, -1]
  answer: -1.0

secret/16-ladder-over-a-wall:
  description: >-
    A wall of six snakes and a ladder over it: every game finds the ladder in the end.
  hint: Can a game be sure to end although some stretch of the track cannot be walked?
  input: |
    jumps = [-1, -1, -1, -1, -1, 18, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1,
      -1]
  answer: 15.419501133786838

secret/17-win-or-pit:
  description: >-
    The same wall, but its snakes end beyond the ladder. Whoever misses the ladder is stuck.
  hint: Is a game that can be won sure to be won?
  input: |
    jumps = [-1, -1, -1, -1, -1, 23, -1, -1, -1, -1, 8, 8, 8, 8, 8, 8, -1, -1, -1, -1, -1, -1, -1,
      -1]
  answer: -1.0

secret/18-pit-out-of-reach:
  description: Square 7 is a pit, but every first roll climbs over it.
  hint: Which squares can a game really stand on? Do the others affect your answer?
  input: jumps = [-1, 14, 14, 14, 14, 14, 14, -1, 7, 7, 7, 7, 7, 7, -1, -1]
  answer: 7.0

secret/19-pit-under-a-ladder:
  description: A pit that snakes lead into, although a ladder starts on it.
  hint: Can a player stand on a square where a jump starts? What happens on their next turn?
  input: jumps = [-1, 9, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: -1.0

secret/20-wide-pit-out-of-reach:
  description: Ten squares have no way out, and no game reaches them.
  hint: Which squares can a game really stand on? Do the others affect your answer?
  input: |
    jumps = [-1, 25, 25, 25, 25, 25, 25, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 9, 10, 11, 12, 13,
      14, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 26, -1, -1, -1, -1]
  answer: 10.834818973706826

secret/21-pit-behind-a-snake:
  description: One snake near the end leads back into a pit.
  hint: Is a game that can be won sure to be won?
  input: |
    jumps = [-1, 16, 16, 16, 16, 16, 16, -1, -1, 8, 8, 8, 8, 8, 8, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, 7, -1]
  answer: -1.0

secret/22-classic-board:
  description: The classic board, with its nine ladders and ten snakes.
  hint: Check the rule for rolls past the last square, and how many digits you keep.
  input: |
    jumps = [-1, 38, -1, -1, 14, -1, -1, -1, -1, 31, -1, -1, -1, -1, -1, -1, 6, -1, -1, -1, -1, 42,
      -1, -1, -1, -1, -1, -1, 84, -1, -1, -1, -1, -1, -1, -1, 44, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, 26, 11, -1, 67, -1, -1, -1, -1, 53, -1, -1, -1, -1, -1, 19, -1, 60, -1, -1, -1,
      -1, -1, -1, 91, -1, -1, -1, -1, -1, -1, -1, -1, 100, -1, -1, -1, -1, -1, -1, 24, -1, -1, -1,
      -1, -1, 73, -1, 75, -1, -1, 78, -1, -1]
  answer: 39.59836564020816

secret/23-no-jumps-longest:
  description: The longest track, with no jumps.
  hint: What happens to a turn whose roll would go past the last square?
  make: ([-1] * 101,)
  answer: 33.333333333333336

secret/24-remote-pit:
  description: Fifteen sixes in a row lead into a pit, and any other roll wins.
  hint: Is a tiny chance of never finishing the same as none?
  input: |
    jumps = [-1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100,
      -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1,
      100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100,
      100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100,
      100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 90, 90, 90, 90,
      90, 90, -1, -1, -1, -1]
  answer: -1.0

secret/25-four-sixes-in-a-row:
  description: >-
    Only four sixes in a row win: any other roll leads back to the start.
  hint: How long can a game last? Does your method's time or accuracy depend on that?
  input: jumps = [-1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1]
  answer: 1553.9999999999932

secret/26-eight-sixes-in-a-row:
  description: Only eight sixes in a row win, which takes about two million turns.
  hint: How long can a game last? Does your method's time or accuracy depend on that?
  input: |
    jumps = [-1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0,
      0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1]
  answer: 2015537.9999798357

secret/27-long-games-on-the-longest-track:
  description: After a long walk come six sixes in a row, or it all begins again.
  hint: How long can a game last? Does your method's time or accuracy depend on that?
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0,
      -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0,
      -1]
  answer: 3119729.998611352

secret/28-snakes-everywhere:
  description: Every second square is a snake, so the player drifts backward.
  hint: How long can a game last? Does your method's time or accuracy depend on that?
  input: |
    jumps = [-1, -1, 0, -1, 0, -1, 0, -1, 0, -1, 0, -1, 2, -1, 4, -1, 6, -1, 8, -1, 10, -1, 12, -1,
      14, -1, 16, -1, 18, -1, 20, -1, 22, -1, 24, -1, 26, -1, 28, -1, 30, -1, 32, -1, 34, -1, 36,
      -1, 38, -1, 40, -1, 42, -1, 44, -1, 46, -1, 48, -1, 50, -1, 52, -1, 54, -1, 56, -1, 58, -1,
      60, -1, 62, -1, 64, -1, 66, -1, 68, -1, 70, -1, 72, -1, 74, -1, 76, -1, 78, -1, 80, -1, 82,
      -1, 84, -1, 86, -1, 88, -1, -1]
  answer: 247181.845776182

secret/29-rare-long-detour:
  description: >-
    Nearly every game is over at once, but a few last millions of turns and weigh heavily in the
    average.
  hint: Can games that are very unlikely be left out of the average?
  input: |
    jumps = [-1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100,
      -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1, 100, 100, 100, 100, 100, -1,
      100, 100, 100, 100, 100, -1, 42, 42, 42, 42, 42, -1, 42, 42, 42, 42, 42, -1, 42, 42, 42, 42,
      42, -1, 42, 42, 42, 42, 42, -1, 42, 42, 42, 42, 42, -1, 42, 42, 42, 42, 42, -1, 42, 42, 42,
      42, 42, -1, 42, 42, 42, 42, 42, -1, 100, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  answer: 8.40001414998766

secret/30-pit-out-of-reach-longest:
  description: Six ladders in a row lead over a pit, on the longest track.
  hint: Which squares can a game really stand on? Do the others affect your answer?
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 60, 60, 60, 60,
      60, 60, -1, -1, -1, -1, 50, 50, 50, 50, 50, 50, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, 3, -1, -1, -1]
  answer: 38.57646565861528

secret/31-near-the-limit:
  description: Long runs of snakes make a game last over eight million turns on average.
  hint: How long can a game last? Does your method's time or accuracy depend on that?
  input: |
    jumps = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, 5, -1, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0,
      0, -1, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, -1, -1, -1, -1, -1, -1, -1,
      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1]
  answer: 8209001.4821042195
