title: "Two pointers: rule out pairs as you go"
summary: Use the order of an array to settle many pairs with one comparison.
minutes: 6
text: |
  In a sorted array, one comparison tells you about more than one pair. If the smallest and the largest number add up to too much, then the largest is too much for *every* partner. You can drop it for good.

  ## When to think of it

  - The input is **sorted**, or you may sort it, and you want a pair or a triple.
  - You compare the **two ends** of a string or an array.
  - You must rearrange an array **in place**, with no more memory.

  ## The template

  Start at both ends. At each step, settle all the pairs of one end, and move it inwards. This counts the pairs in a sorted list whose sum is below `limit`.

  ```python
  def pairs_below(numbers, limit):
      left, right = 0, len(numbers) - 1
      pairs = 0
      while left < right:
          if numbers[left] + numbers[right] < limit:
              # Smaller partners will do too.
              pairs += right - left
              left += 1
          else:
              # Larger partners are no better.
              right -= 1
      return pairs
  ```

  The gap narrows at every step, so this takes $O(n)$ time and $O(1)$ space.

  ## An example

  Take `[1, 3, 4, 6, 9]` and `limit = 10`.

  | Left | Right | Sum | So |
  | :-: | :-: | :-: | :-- |
  | 1 | 9 | 10 | Drop the 9 |
  | 1 | 6 | 7 | 3 pairs; drop the 1 |
  | 3 | 6 | 9 | 2 pairs; drop the 3 |
  | 4 | 6 | 10 | Drop the 6 |

  Four steps have settled all ten pairs, and 5 of them count.

  ## Both in one direction

  To filter in place, one pointer reads and a slower one writes. All that lies before `write` is finished. This leaves one of each value at the front of a sorted list, and says how many there are.

  ```python
  def drop_repeats(items):
      write = 0
      for read in range(len(items)):
          if write == 0 or items[read] != items[write - 1]:
              items[write] = items[read]
              write += 1
      return write
  ```

  ## The usual mistakes

  - **Moving a pointer with no reason.** Say why the item that you drop cannot be in any answer still to come. If you cannot, the pattern may not fit.
  - **`<=` in the loop's test.** When the pointers meet, an item pairs with itself.
  - **Sorting away the answer.** If you must return positions, sorting loses them.

  ::: question why-drop
  The sum of the two ends is too large. Why is it safe to drop the right end?

  - [ ] The left end has been tried with everything already
    It may have been tried with only this one partner. Smaller partners may yet suit it, so it stays.
  - [ ] It is not safe: we must come back to it later
    Later left ends are at least as large as this one, so coming back could find nothing.
  - [x] It fails even with the smallest partner that is left
    Every other partner gives a sum at least as large. This is the step that needs the array to be sorted.
  :::
