sample/1:
  description: >-
    Go right twice, down, right twice, and down twice. Going down the left side first also leads to
    the exit, but takes 11 steps.
  input: |
    maze = ["S..#.",
            ".#...",
            ".#.#.",
            "...#E"]
  answer: 7

sample/2:
  description: >-
    The walls meet at their corners, and there are no diagonal steps, so you cannot get through.
  input: |
    maze = ["S.#.",
            ".#..",
            "#..E"]
  answer: -1

secret/01-exit-next-door:
  description: The smallest maze.
  hint: Count steps, not cells. And may your search step onto the exit?
  input: maze = ["SE"]
  answer: 1

secret/02-exit-above:
  description: The smallest maze, upright.
  hint: The start need not be at the top left, and steps go up as well as down.
  input: maze = ["E", "S"]
  answer: 1

secret/03-one-row:
  description: One corridor, with the exit to the left.
  hint: Cells on the way to a dead end are not part of the route. Do you count them?
  input: maze = ["..E...S."]
  answer: 4

secret/04-one-column:
  description: One upright corridor.
  hint: >-
    The maze need not be square: test rows against its height and columns against its width.
  input: maze = [".", ".", "S", ".", ".", ".", "E"]
  answer: 4

secret/05-wall-in-a-row:
  description: A wall between start and exit, in one row.
  hint: The maze does not wrap round. What does column -1 mean in your language?
  input: maze = ["S#E"]
  answer: -1

secret/06-wall-in-a-column:
  description: A wall between start and exit, in one column.
  hint: The maze does not wrap round. What does row -1 mean in your language?
  input: maze = ["S", "#", "E"]
  answer: -1

secret/07-corners-only:
  description: Start and exit meet at a corner.
  hint: There are no diagonal steps.
  input: maze = ["S#", "#E"]
  answer: -1

secret/08-end-of-a-row:
  description: One row ends with the start, and the next begins with the exit.
  hint: If you number the cells in one list, the end of a row must not touch the start of the next.
  input: maze = [".#S", "E##"]
  answer: -1

secret/09-open-room:
  description: No walls, from corner to corner.
  hint: Many cells lie at the same distance. They share one count.
  input: |
    maze = ["S...",
            "....",
            "....",
            "...E"]
  answer: 6

secret/10-open-room-backward:
  description: No walls, from the bottom right to the top left.
  hint: Steps go up and left too, as far as row 0 and column 0.
  input: |
    maze = ["E...",
            "....",
            "...S"]
  answer: 5

secret/11-start-walled-in:
  description: No first step is possible.
  hint: What do you return when the queue runs dry?
  input: |
    maze = [".#..",
            "#S#.",
            ".#.E"]
  answer: -1

secret/12-exit-walled-in:
  description: There is room to wander, but no way to the exit.
  hint: What do you return when the queue runs dry?
  input: |
    maze = ["S...#",
            "...#E",
            "....#"]
  answer: -1

secret/13-away-from-the-exit:
  description: The exit is just behind a wall.
  hint: The only route may begin by leading away from the exit.
  input: |
    maze = [".....",
            ".###.",
            ".S#E.",
            ".###."]
  answer: 10

secret/14-short-way-is-up:
  description: A ring, whose shorter side is the upper one.
  hint: The first route that you find must be the shortest, whichever direction you try first.
  input: |
    maze = [".....",
            ".###.",
            "S###E",
            ".###.",
            ".###.",
            "....."]
  answer: 8

secret/15-short-way-is-down:
  description: A ring, whose shorter side is the lower one.
  hint: The first route that you find must be the shortest, whichever direction you try first.
  input: |
    maze = [".....",
            ".###.",
            ".###.",
            "S###E",
            ".###.",
            "....."]
  answer: 8

secret/16-short-way-is-left:
  description: A ring, whose shorter side is the left one.
  hint: The first route that you find must be the shortest, whichever direction you try first.
  input: |
    maze = ["..S...",
            ".####.",
            "..E..."]
  answer: 6

secret/17-short-way-is-right:
  description: A ring, whose shorter side is the right one.
  hint: The first route that you find must be the shortest, whichever direction you try first.
  input: |
    maze = ["...S..",
            ".####.",
            "...E.."]
  answer: 6

secret/18-winding-beats-straight:
  description: The winding way is two steps shorter than the way round.
  hint: Turns cost nothing, and only steps count. Explore in order of steps taken.
  input: |
    maze = [".........",
            ".#######.",
            ".#...#...",
            "S..#...#E"]
  answer: 12

secret/19-spiral:
  description: A spiral, with the exit at its heart.
  hint: A route can turn in every direction, so a sweep or two over the maze is not enough.
  input: |
    maze = ["S......",
            "######.",
            ".....#.",
            ".###.#.",
            ".#E..#.",
            ".#####.",
            "......."]
  answer: 30

secret/20-largest-open-room:
  description: The largest maze, with no walls.
  hint: >-
    Each cell should join the queue once, and a test for a visited cell should take constant time.
  make: (["S" + "." * 99, *["." * 100] * 98, "." * 99 + "E"],)
  answer: 198

secret/21-largest-with-no-way-out:
  description: The largest maze, open but for two walls that seal the exit.
  hint: >-
    Each cell should join the queue once, and a test for a visited cell should take constant time.
  make: |
    (["." * 100] * 40 + ["." * 60 + "S" + "." * 39] + ["." * 100] * 57
     + ["#" + "." * 99, "E#" + "." * 98],)
  answer: -1

secret/22-long-winding-route:
  description: One corridor that winds through the largest maze.
  hint: A route can take over 5,000 steps. Do you cap the count, or use a small number for infinity?
  make: |
    (["S" + "." * 99, *["#" * 99 + ".", "." * 100, "." + "#" * 99, "." * 100] * 24,
      "#" * 99 + ".", "." * 100, "E" + "#" * 99],)
  answer: 5049

secret/23-widest-row:
  description: One row of 100 cells.
  hint: >-
    The maze need not be square: test rows against its height and columns against its width.
  input: |
    maze =
      ["E..................................................................................................S"]
  answer: 99

secret/24-tallest-column:
  description: One column of 100 cells.
  hint: >-
    The maze need not be square: test rows against its height and columns against its width.
  make: (["S", *"." * 98, "E"],)
  answer: 99
