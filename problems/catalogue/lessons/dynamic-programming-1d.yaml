title: "Dynamic programming: answer each question once"
summary: Turn a search that repeats itself into a row of answers, each built from earlier ones.
minutes: 7
text: |
  Backtracking tries every series of choices. But many series lead to the same situation, and what can happen next does not depend on how you got there. So work out each situation once, and keep the result.

  ## When to think of it

  - The statement asks for the **best** result, **how many** ways there are, or **whether** there is one.
  - There is a series of choices, and the choice that looks best now may cost you later.
  - One number describes a situation: a position, or an amount that is left.

  ## The template

  Settle four things before you write code. Here, a frog crosses a row of stones, and may hop one or two ahead. A hop costs the difference in height. What is the cheapest way from the first stone to the last?

  1. **The meaning.** `best[i]` is the least cost of reaching stone `i`.
  2. **The last choice.** The frog came from `i - 1` or from `i - 2`.
  3. **The start.** `best[0]` is 0.
  4. **The answer.** It is the last entry.

  ```python
  def cheapest_crossing(heights):
      best = [0] * len(heights)
      for i in range(1, len(heights)):
          best[i] = min(
              best[j] + abs(heights[i] - heights[j])
              for j in (i - 1, i - 2)
              if j >= 0
          )
      return best[-1]
  ```

  The time is the number of entries times the choices for each: here, $O(n)$. To count ways, add up the earlier entries with no costs, and start from 1. To ask whether, use `any`.

  You can also write the plain recursion, and put `@functools.cache` on it. That does the same work, but may recurse deeply.

  ## An example

  The heights are `[3, 8, 4, 9, 7, 2]`.

  | Stone | From one back | From two back | Best |
  | :-: | :-: | :-: | :-: |
  | 0 | | | 0 |
  | 1 | 0 + 5 | | 5 |
  | 2 | 5 + 4 | 0 + 1 | 1 |
  | 3 | 1 + 5 | 5 + 1 | 6 |
  | 4 | 6 + 2 | 1 + 3 | 4 |
  | 5 | 4 + 5 | 6 + 7 | 9 |

  The answer is 9, by stones 0, 2, 4 and 5. Each row reads only the two above it, so two variables could replace the list.

  ## The usual mistakes

  - **A vague meaning.** "The best among the first `i`" and "the best that ends at `i`" are different tables. With the second, the answer may be in any entry.
  - **0 for "impossible".** It wins every `min`. Use infinity.
  - **Reading before the start.** In Python, `best[-1]` quietly gives the last entry.

  ::: question enough-state
  A new rule says that the frog may not make two long hops in a row. What must change?

  - [ ] Nothing
    The example's best route goes 0, 2, 4, which is two long hops in a row. The table cannot see that.
  - [ ] Keep `best`, and forbid a long hop from a stone whose cheapest route ended with one
    A slightly dearer route to that stone may end with a short hop, and so allow a very cheap long one. You have thrown it away.
  - [x] Keep two costs for each stone: arriving by a short hop, and by a long one
    What can happen next now depends on the last hop, so that is part of the situation.
  :::
