sample/1:
  description: >-
    Knock down the wall in the top row, and walk on to the open cell at row 1, column 3. Two more
    walls lie between there and the goal. No route breaks fewer than three.
  input: |
    grid = ["..#..",
            "###.#",
            "..###",
            ".###."]
  answer: 3

sample/2:
  description: Go down, right, up, right and down again. The route is long, but it breaks no wall.
  input: |
    grid = [".#...",
            ".#.#.",
            "...#."]
  answer: 0

secret/01-one-open-cell:
  description: The start is the goal.
  hint: No step is needed.
  input: grid = ["."]
  answer: 0

secret/02-start-is-a-wall:
  description: Only the first cell is a wall.
  hint: The first and the last cell can be walls too.
  input: grid = ["#.", ".."]
  answer: 1

secret/03-goal-is-a-wall:
  description: Only the last cell is a wall.
  hint: The first and the last cell can be walls too.
  input: grid = ["..", ".#"]
  answer: 1

secret/04-both-ends-are-walls:
  description: Only the first and the last cell are walls.
  hint: The first and the last cell can be walls too.
  input: |
    grid = ["#..",
            "...",
            "..#"]
  answer: 2

secret/05-one-wall:
  description: The start is the goal, and a wall.
  hint: A wall is knocked down once, even if it is both the start and the goal.
  input: grid = ["#"]
  answer: 1

secret/06-no-walls:
  description: Every route is free.
  hint: Count walls, not steps.
  input: grid = ["...", "..."]
  answer: 0

secret/07-all-walls:
  description: Every cell costs the same.
  hint: With nothing but walls, the shortest route is the best.
  input: |
    grid = ["####",
            "####",
            "####"]
  answer: 6

secret/08-one-row:
  description: There is no way round.
  hint: The grid need not be square.
  input: grid = [".##.#.."]
  answer: 3

secret/09-one-column:
  description: There is no way round.
  hint: The grid need not be square.
  input: grid = [".", "#", ".", "#", "#", "."]
  answer: 3

secret/10-corners-touch:
  description: The open cells only touch at a corner.
  hint: No step is diagonal.
  input: grid = [".#", "#."]
  answer: 1

secret/11-diagonal-wall:
  description: A diagonal line of walls cuts the grid in two.
  hint: No step is diagonal.
  input: |
    grid = ["...#",
            "..#.",
            ".#..",
            "#..."]
  answer: 1

secret/12-wall-across:
  description: Leaving by the top would be a short cut to the bottom.
  hint: No step leads off the grid, or round to its other side.
  input: |
    grid = ["...",
            "###",
            "..."]
  answer: 1

secret/13-wall-down:
  description: Leaving by the left would be a short cut to the right.
  hint: No step leads off the grid, or round to its other side.
  input: grid = [".##.", ".##."]
  answer: 2

secret/14-thin-spot:
  description: A thick wall is thin in one place.
  hint: Each cell of a thick wall counts.
  input: |
    grid = [".###.",
            ".###.",
            "..#..",
            ".###."]
  answer: 1

secret/15-must-go-left:
  description: The free route runs from right to left for a while.
  hint: A best route may have to lead away from the goal.
  input: |
    grid = ["...",
            "##.",
            "...",
            ".##",
            "..."]
  answer: 0

secret/16-must-go-up:
  description: The free route runs upward for a while.
  hint: A best route may have to lead away from the goal.
  input: |
    grid = [".#...",
            ".#.#.",
            ".#.#.",
            "...#."]
  answer: 0

secret/17-must-go-left-through-a-wall:
  description: The best route breaks a wall while it leads left.
  hint: A best route may have to lead away from the goal.
  input: |
    grid = ["......",
            "#####.",
            "#####.",
            "..#...",
            ".#####",
            ".#####",
            "......"]
  answer: 1

secret/18-must-go-up-through-a-wall:
  description: The best route breaks a wall while it leads up.
  hint: A best route may have to lead away from the goal.
  input: |
    grid = [".##....",
            ".##.##.",
            ".#####.",
            ".##.##.",
            ".##.##.",
            "....##."]
  answer: 1

secret/19-spiral:
  description: The free route turns in all four directions.
  hint: A best route may have to lead away from the goal.
  input: |
    grid = [".........",
            "########.",
            ".......#.",
            ".#####.#.",
            ".#.....#.",
            ".#.#####.",
            ".#.......",
            ".########",
            "........."]
  answer: 0

secret/20-free-way-below:
  description: The first step to the right is a wall, and the one down is not.
  hint: A longer route can be cheaper. In which order do cells leave your queue?
  input: grid = [".#.", "..."]
  answer: 0

secret/21-free-way-on-the-right:
  description: The first step down is a wall, and the one to the right is not.
  hint: A longer route can be cheaper. In which order do cells leave your queue?
  input: |
    grid = ["..",
            "#.",
            ".."]
  answer: 0

secret/22-open-way-leads-to-thick-walls:
  description: Breaking a wall at once is cheaper than walking on.
  hint: The step that is cheapest now need not be on the best route.
  input: |
    grid = [".....",
            "#....",
            ".####",
            ".####",
            "....."]
  answer: 1

secret/23-reached-first-through-a-wall:
  description: A cell is few steps away through a wall, and more steps away for nothing.
  hint: A longer route can be cheaper. In which order do cells leave your queue?
  input: |
    grid = [".#..",
            ".#.#",
            "...#",
            "###."]
  answer: 1

secret/24-longest-row:
  description: One row of 100 cells.
  hint: The grid need not be square.
  input: |
    grid =
      ["#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#."]
  answer: 50

secret/25-longest-column:
  description: One column of 100 cells.
  hint: The grid need not be square.
  make: |
    (list(".##." * 25),)
  answer: 50

secret/26-largest-no-walls:
  description: All 10,000 cells cost nothing.
  hint: Queue a cell again only if its count has become smaller, not if it is equal.
  make: (["." * 100] * 100,)
  answer: 0

secret/27-largest-all-walls:
  description: All 10,000 cells are walls.
  hint: Do not cap the number of walls.
  make: |
    (["#" * 100] * 100,)
  answer: 199

secret/28-largest-chessboard:
  description: Every second step breaks a wall.
  hint: No step is diagonal.
  make: |
    ([".#" * 50, "#." * 50] * 50,)
  answer: 99

secret/29-longest-free-route:
  description: The free route winds left and right through the whole grid.
  hint: Deal with the cells in order of their cost, so that each is settled once.
  make: |
    (["." * 100, "#" * 99 + ".", "." * 100, "." + "#" * 99] * 24 + ["." * 100],)
  answer: 0

secret/30-longest-free-route-upward:
  description: The free route winds down and up through the whole grid.
  hint: Deal with the cells in order of their cost, so that each is settled once.
  make: |
    ([".#.." * 24 + ".", *[".#" * 48 + "."] * 98, "...#" * 24 + "."],)
  answer: 0

secret/31-most-cells-winding:
  description: The free route winds down and up through the largest grid.
  hint: Deal with the cells in order of their cost, so that each is settled once.
  make: |
    ([".#.." * 62 + ".#", *[".#" * 125] * 248, "...#" * 62 + ".."],)
  answer: 0

secret/32-most-walls:
  description: The largest answer.
  hint: Do not cap the number of walls.
  make: |
    (["#" * 250] * 250,)
  answer: 499
