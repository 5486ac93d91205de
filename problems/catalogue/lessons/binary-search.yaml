title: "Binary search: find where no turns to yes"
summary: One template for searching a sorted array and for searching the answer itself.
minutes: 7
text: |
  Think of a question whose answers, along a range, go *no, no, no, yes, yes*. Ask it in the middle, and either answer rules out half of the range. Thirty questions are enough for a billion candidates.

  ## When to think of it

  - The input is **sorted**, or made of sorted pieces, or the statement asks for $O(\log n)$.
  - It asks for the **least value that is enough**, or the most that still fits.
  - An answer is hard to find but **easy to check**, and any larger one would also pass.

  ## The template

  Learn one form, and change only the question. This returns the first value from `low` to `high - 1` that passes the test, or `high` if none does.

  ```python
  def first_true(low, high, test):
      # Below low, all fail. From high on, all pass.
      while low < high:
          middle = (low + high) // 2
          if test(middle):
              high = middle     # it may be the first
          else:
              low = middle + 1  # it is not
      return low
  ```

  In a sorted list `a`, the place where `x` belongs is `first_true(0, len(a), lambda i: a[i] >= x)`. For the *last* value that fits, find the first that does not, and subtract 1.

  ## An example

  Tins are stacked in a triangle, so `r` rows hold `r * (r + 1) // 2` of them. How few rows hold 30 tins? Thirty rows surely do, so search from 0 to 30.

  | Low | High | Middle | Holds |
  | :-: | :-: | :-: | :-- |
  | 0 | 30 | 15 | 120: yes |
  | 0 | 15 | 7 | 28: no |
  | 8 | 15 | 11 | 66: yes |
  | 8 | 11 | 9 | 45: yes |
  | 8 | 9 | 8 | 36: yes |

  Now both ends are 8, which is the answer. There was no array at all: we searched the answers. That costs one test for each halving.

  ## The usual mistakes

  - **Mixing two forms.** `while low <= high` goes with `high = middle - 1`. With `high = middle`, it can run for ever.
  - **Trusting the result.** The place where `x` belongs may be past the end, or hold another value. Check both.
  - **Bounds that miss the answer,** or that let the test divide by zero.
  - **Overflow.** With 32-bit integers, write `low + (high - low) / 2`.

  ::: question no-plus-one
  Someone writes `low = middle` in place of `low = middle + 1`. What happens when `low` is 4, `high` is 5, and 4 fails the test?

  - [ ] It returns 4
    It returns only when `low` has reached `high`. Work out the new `low`.
  - [ ] It returns 5, a step later
    The right code returns 5. Here, nothing ever moves `low` up to it.
  - [x] It never ends
    The middle rounds down to 4, so `low` becomes 4 again. Try any binary search on a range of two values, and see that both branches shrink it.
  :::
