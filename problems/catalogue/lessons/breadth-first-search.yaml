title: "Breadth-first search: nearest first"
summary: Find the fewest steps to anywhere, when every step costs the same.
minutes: 6
text: |
  Find all that is one step from the start. Then find all that is *new* and one step from those, and so on. Places are found in order of distance, so the first route to reach one is a shortest route.

  ## When to think of it

  - The statement asks for the **fewest** moves, steps or changes, and each counts the same.
  - Something **spreads** by one step a turn.
  - You need a tree or a graph **level by level**.

  There may be no graph in sight. A place, or **state**, is all that you must know to go on: a square, a word, or a square and the keys in your pocket.

  ## The template

  Only `neighbours` changes from one problem to the next. It gives the states that are one move away.

  ```python
  from collections import deque

  def fewest_steps(start, goal, neighbours):
      steps = {start: 0}  # also marks what is seen
      queue = deque([start])
      while queue:
          state = queue.popleft()
          if state == goal:
              return steps[state]
          for other in neighbours(state):
              if other not in steps:
                  steps[other] = steps[state] + 1
                  queue.append(other)
      return -1
  ```

  Each state is queued once at most, so the time is in proportion to the states and the moves between them. With several starts, queue them all at 0. For the route itself, store where each state was reached from.

  ## An example

  A display shows a number from 1 to 20. One button doubles it, and another subtracts 1. How few presses turn 3 into 10?

  ```python
  def presses(number):
      results = (number * 2, number - 1)
      return [n for n in results if 1 <= n <= 20]
  ```

  | Presses | First reached |
  | :-: | :-- |
  | 0 | 3 |
  | 1 | 6, 2 |
  | 2 | 12, 5, 4, 1 |
  | 3 | 11, 10, 8 |

  So `fewest_steps(3, 10, presses)` is 3, by 3 → 6 → 5 → 10. The 5 also leads to 4, but that has been seen, by a shorter route. To watch a search move, open [the stepper](/stepper/).

  ## The usual mistakes

  - **Marking a state when it leaves the queue.** By then it may have joined many times. Mark it as it joins.
  - **`pop(0)` on a list.** It shifts every other item. Use a `deque`.
  - **A state that says too little.** If what you carry changes where you can go, it is part of the state.
  - **Forgetting the two ends:** the start may be the goal, and the goal may be out of reach.

  ::: question newest-first
  Someone writes `queue.pop()` in place of `queue.popleft()`, so that the newest state comes out first. What does `fewest_steps(3, 10, presses)` return?

  - [ ] Still 3, as every move is still tried
    Only the first route to each state is kept. It is the queue's order that makes the first a shortest one.
  - [x] More than 3
    It returns 9, by 3 → 2 → 4 → 8 → 7 → 14 → 13 → 12 → 11 → 10, while the 6 is still waiting. Such a search tells you whether there is a route, and not how short one can be.
  - [ ] Nothing, as it never ends
    Each of the 20 states still joins once at most, so it ends.
  :::
