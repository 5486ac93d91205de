title: "Sliding window: never count a stretch afresh"
summary: Find the longest or shortest stretch that obeys a rule, by moving its two ends forwards.
minutes: 6
text: |
  An array has about $n^2 / 2$ stretches, but neighbouring ones are almost alike. So keep one stretch, the **window**, with a summary of what is in it. When an end moves, change the summary by one item.

  ## When to think of it

  - The statement asks for the longest or shortest **contiguous** part: a subarray or a substring.
  - The rule goes **one way**. If a window is too much, then so is every window that contains it.
  - Or the window has a fixed length, and you want something of each.

  ## The template

  Take in one item on the right. Let items out on the left until the rule holds again. This finds the longest run of days whose costs fit a budget. Nothing is negative.

  ```python
  def longest_within(costs, budget):
      left = total = best = 0
      for right, cost in enumerate(costs):
          total += cost              # take in
          while total > budget:      # the rule is broken
              total -= costs[left]   # let out
              left += 1
          best = max(best, right - left + 1)
      return best
  ```

  Each item comes in once and goes out once at most, so the time is $O(n)$. Here the summary is a sum. For letters, it is usually a count of each.

  For the *shortest* window that is *enough*, turn it round: shrink while the rule holds, and note the length inside that loop.

  ## An example

  Take `[4, 2, 1, 6, 1, 2]` and a budget of 7.

  | In | Out | Window | Total |
  | :-: | :-: | :-- | :-: |
  | 4 | | 4 | 4 |
  | 2 | | 4, 2 | 6 |
  | 1 | | 4, 2, 1 | 7 |
  | 6 | 4, 2 | 1, 6 | 7 |
  | 1 | 1 | 6, 1 | 7 |
  | 2 | 6 | 1, 2 | 3 |

  Each row is the longest window that ends on that day. The best has 3 days.

  ## The usual mistakes

  - **Shrinking only once.** The 6 above pushes out two items.
  - **Adding the window up again.** `sum(costs[left:right + 1])` in the loop brings back $O(n^2)$.
  - **A length that is one short.** With both ends included, it is `right - left + 1`.
  - **Keeping a count of zero.** If the dictionary's size is your number of different letters, delete a letter when its count reaches 0.

  ::: question refunds
  Now allow refunds, which are negative costs. What does the template return for `[5, 4, -3]` and a budget of 6?

  - [ ] 3, which is right
    All three days do fit, as they cost 6 in all. But the window lets the 5 out when the total reaches 9, and never takes it back.
  - [x] 2, which is wrong
    It drops the 5 before it sees the refund. With negative numbers, a window that is too much can be mended by *growing*, so the rule no longer goes one way. Think of prefix sums then.
  - [ ] 1, which is wrong
    After the 5 has left, the window grows to `[4, -3]`, which has two days.
  :::
