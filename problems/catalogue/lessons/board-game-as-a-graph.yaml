title: A board game as a graph
summary: >-
  See Snakes and Ladders as places and roads, watch breadth-first search spread across the board,
  and then write the search yourself.
minutes: 13
# A paragraph is one line, as the admin's text box wraps it.
text: |
  Suppose that you could choose every roll of the die. How few rolls would win a game of Snakes and Ladders?

  Always rolling a six will not do, as it may carry you past a ladder. Nor will always taking the nearest ladder, which may carry you past a better one. There is a method that cannot be fooled, and it begins with another way of looking at the board.

  ## Squares are places, rolls are roads

  Number the squares from 0. To plan the rest of a game, you need to know one thing: the square on which you stand. How you got there makes no difference. So think of each square as a **place**, and of each roll as a one-way **road** to another place.

  Say that a ladder leads from square 2 to square 9. Six roads leave square 0:

  | Roll | 1 | 2 | 3 | 4 | 5 | 6 |
  | :-- | :-: | :-: | :-: | :-: | :-: | :-: |
  | Lands on | 1 | 2 | 3 | 4 | 5 | 6 |
  | Ends on | 1 | **9** | 3 | 4 | 5 | 6 |

  The ladder is no road of its own, since climbing it takes no roll. It only changes where a road ends. A snake does the same, so we call both of them *jumps*.

  Places joined by roads are a **graph**; its usual words are *nodes* and *edges*. Our question has become a famous one: which route from the first place to the last uses the fewest roads?

  ## Spread out, one roll at a time

  Do not choose a roll. Try them all. First find every square that one roll can reach. From those, find every *new* square that a second roll can reach, and go on so until the goal turns up. This is **breadth-first search**, or BFS. It keeps two things:

  - a **queue** of squares whose rolls are still to be tried. They join at the back and leave at the front, so all that are one roll away leave before any that is two rolls away;
  - the **visited** squares, each with its number of rolls, so that no square is queued twice.

  Step through it. Before each step, try to say what will happen.

  ::: stepper
  last: 29
  jumps: 2>9, 13>27, 20>7, 24>16
  :::

  The search never goes back to improve a count of rolls. Every road costs the same, one roll, and squares leave the queue in order of distance. So the first road to reach a square is the end of a shortest route to it.

  Now change the board. Can you make a best route go *down* a snake? Can you make the game impossible to win?

  ::: question seen-again
  The search has reached square 9 in 1 roll. Later, a roll from square 3 ends on 9 as well. What should the search do?

  - [ ] Queue 9 again, as this is another route
    All that can follow from 9 is being explored already, with no more rolls than this route has used. And with a snake on the board, the search could go round for ever.
  - [ ] Record that 9 takes 2 rolls
    That would replace a better route with a worse one. A later arrival is never a quicker one.
  - [x] Nothing
    The first visit was by the fewest rolls, so a later one has nothing to add. This is also why the search is fast: each square is queued once at most.
  :::

  ## Two rules that catch people

  **A roll takes one jump at most.** If you land on the start of a jump, you must take it, and your roll ends where the jump ends.

  **No roll goes past the last square.** Two squares from the goal, you have two roads and not six. Forget this, and your code reads beyond the end of the board.

  ::: question ladder-on-a-ladder
  One ladder leads from 2 to 8, and another from 8 to 15. You stand on 0 and roll a 2. How many ladders do you climb?

  - [ ] None, if I would rather stay on 2
    A jump is not a choice. If you land on its start, you take it.
  - [x] One: the roll ends on 8
    Only the square on which the die puts you can jump. To climb the second ladder, you must land on 8 by a roll, from one of the squares below it.
  - [ ] Both: the roll ends on 15
    You reached 8 by a jump and not by the die, so its ladder does not count. A roll takes one jump at most.
  :::

  Here is that board. Watch square 8: the search stands on it after one roll, and later lands on it from square 3. Only then does it climb.

  ::: stepper
  last: 15
  jumps: 2>8, 8>15
  :::

  So keep two words apart. A roll *lands* on one square and *ends* on one, which may be another. The place in our graph, and the square to mark as visited, is where it ends.

  ## The search, written down

  ```text
  rolls[first] = 0, and the queue holds the first square
  while the queue is not empty:
      take a square from its front
      if it is the last square: the answer is rolls[square]
      for each landing, 1 to 6 further on, but not past the last:
          end = where the landing jumps to, or else the landing
          if end has no number of rolls yet:
              rolls[end] = rolls[square] + 1
              put end at the back of the queue
  the answer is -1: no route reaches the last square
  ```

  Each of the $n$ squares is queued once at most and has six roads at most, so the search takes $O(n)$ time and space.

  ::: exercise fewest-rolls
  Now write it. `jumps[i]` is the square to which square `i` jumps, or -1. If your answer is wrong, the judge looks for a small board on which it fails, and draws it.
  :::
