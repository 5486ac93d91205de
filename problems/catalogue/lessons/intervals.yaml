title: "Intervals: sort, then sweep"
summary: >-
  Put ranges in order along the line, so that each need only be compared with a summary of the
  past.
minutes: 6
text: |
  Any two of $n$ ranges might overlap, and comparing them all takes $O(n^2)$. Sort them along the line, and you can pass over them once. All that you need of the past then fits in a number or two.

  ## When to think of it

  The input is pairs of a **start and an end**: bookings, shifts or stretches of road. What is asked decides the order.

  | Asked for | Sort by | Carry along |
  | :-- | :-- | :-- |
  | What is covered | Start | The furthest end so far |
  | The most that do not clash | End | The end of the last one taken |
  | The most at one moment | Starts and ends, as events | How many are open |

  ## The template

  This is the third kind. It finds how many rooms some meetings need. A room is free again at the moment when its meeting ends.

  ```python
  def rooms_needed(meetings):
      events = []
      for start, end in meetings:
          events.append((start, +1))
          events.append((end, -1))
      events.sort()  # at a tie, ends come first
      in_use = most = 0
      for _, change in events:
          in_use += change
          most = max(most, in_use)
      return most
  ```

  The sort takes $O(n \log n)$ time, and the sweep $O(n)$.

  To test just two ranges, do not list the cases. They overlap when each starts before the other ends: `a_start < b_end and b_start < a_end`. Use `<=` if touching counts.

  ## An example

  The meetings run from 9 to 11, from 10 to 13, and from 11 to 12.

  | Time | Change | In use |
  | :-: | :-: | :-: |
  | 9 | +1 | 1 |
  | 10 | +1 | 2 |
  | 11 | -1 | 1 |
  | 11 | +1 | 2 |
  | 12 | -1 | 1 |
  | 13 | -1 | 0 |

  Two rooms are enough. At 11, one meeting leaves before the next comes in.

  ## The usual mistakes

  - **Guessing about ranges that touch.** Problems differ on whether 9 to 11 meets 11 to 12. Read the statement, or ask.
  - **Forgetting that one range can lie within another.** The one that starts later does not always end later.
  - **Taking the input as sorted,** because the examples are.
  - **Losing the last range.** If you store each when the next begins, one is still in hand after the loop.

  ::: question ties
  Suppose that, at a tie, starts came before ends. What would the example give?

  - [ ] 1
    The first two meetings overlap from 10 to 11, whatever is done at a tie.
  - [ ] 2, as before
    Follow the two events at 11. Two rooms are in use just before them, and now the start comes first.
  - [x] 3
    For a moment, all three meetings are open. That is the right order if a range includes its end, as with the days of a holiday.
  :::
