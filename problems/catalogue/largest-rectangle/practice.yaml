slug: largest-rectangle
difficulty: hard
topics: [Stack, Monotonic stack, Array]
link: {title: LeetCode 84, url: "https://leetcode.com/problems/largest-rectangle-in-histogram/"}
also_called: [Largest Rectangle in Histogram, Maximum Rectangular Area in a Histogram]
signature:
  name: largestRectangleArea
  parameters:
    - {name: heights, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  misses-the-right-edge:
    solutions: [wrong_answer/leaves_stack.py]
    explanation: >-
      You miss the rectangles that reach the right edge of the chart. No lower bar comes to end
      them, so measure what is left after the last bar, or add a bar of height 0 there.
  never-reaches-left:
    solutions: [wrong_answer/starts_at_own_bar.py]
    explanation: >-
      Your rectangles start at their lowest bar, and reach only to the right. They also cover the
      taller bars on its left, back to the nearest lower one.
  equal-bars-stop-it:
    solutions: [wrong_answer/stops_at_equal.py]
    explanation: >-
      A bar of the same height stops your rectangle on either side. Only a lower bar should, so
      check what your comparisons do with equal heights.
  looks-only-at-the-ends:
    solutions: [wrong_answer/end_bars_only.py]
    explanation: >-
      You take a rectangle's height from the two bars at its ends, as if they held water. A lower
      bar between them limits it too.
  tries-every-range:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the square of the number of bars, as it does when every range is tried.
      Only one range for each bar matters: the widest in which that bar is the lowest.
hints:
  - >-
    The best rectangle is exactly as tall as one of the bars. If you knew which, how wide would it
    be?
  - >-
    It reaches to just before the nearest lower bar on each side. Can you find those for all bars in
    one pass?
  - >-
    Keep a stack of bars whose heights rise. When a lower bar arrives, it is the right limit of each
    bar that it pops. Where on the stack is the left limit?
  - >-
    It is the bar just beneath. Remember the bars that are still on the stack when the chart ends.
editorial:
  insight: |
    **Try each bar as the lowest of the rectangle.** That rectangle stretches until a lower bar
    stops it on each side. A stack of rising bars gives both limits at once: the bar that pops it is
    on the right, and the bar beneath it is on the left.
  pattern: |
    **The range in which an item is the minimum.** When a range's score depends on its smallest
    item, loop over the items in place of the ranges. A monotonic stack finds how far each reaches.
  walkthrough:
    title: Each bar is measured when it is popped
    input: heights = [3, 6, 5, 2]
    answer: 10
    text: |
      A bar of height 0 is imagined at position 4. An empty stack puts the left limit at -1.

      | Arriving position | Popped height | Left limit | Width | Area |
      | --: | --: | --: | :-- | --: |
      | 2 | 6 | 0 | 2 − 0 − 1 = 1 | 6 |
      | 3 | 5 | 0 | 3 − 0 − 1 = 2 | **10** |
      | 3 | 3 | -1 | 3 + 1 − 1 = 3 | 9 |
      | 4 | 2 | -1 | 4 + 1 − 1 = 4 | 8 |

      The 5 reaches back over the 6, which had left the stack already.
  approaches:
    - title: Try every range
      idea: |
        Keeping the lowest height so far makes each range cost one step. But 100,000 bars have five
        thousand million ranges.
      steps:
        - For each first bar, extend the range to the right, one bar at a time.
        - Multiply its lowest height by its width, and keep the largest product.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: A stack of rising bars
      idea: |
        A bar stays on the stack while its rectangle can still grow to the right. An equal bar may
        pop it early: that bar then reaches just as far left, and the full width is measured later.
      steps:
        - Go through the bars, and then one more of height 0.
        - While the bar on top is at least as tall as the new one, pop it.
        - Its rectangle lies strictly between the bar now on top and the new one. Keep the largest.
        - Push the new bar's position.
      time: $O(n)$, as each bar is pushed once and popped once.
      space: $O(n)$, for the stack.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Cut down the candidates.** "The best rectangle touches the top of some bar, or it could be
      taller. So there are only $n$ to measure."
    - >-
      **Explain the left limit.** "Every bar between two neighbours on the stack was popped, so it
      is at least as tall as both."
    - >-
      **Check the size.** "The area is at most $10^5 \times 10^4$, which fits in 32 bits."
  traps:
    - title: Starting at the popped bar
      input: heights = [5, 3, 4]
      answer: 9
      text: The rectangle of height 3 also covers the 5. Measured from its own bar, it is only 6.
  edge_cases:
    - title: Bars that only rise
      input: heights = [3, 4, 5]
      answer: 9
      text: Nothing is popped until the imagined bar at the end.
  follow_ups:
    - title: The largest block of ones in a grid
      text: >-
        For each row, count the unbroken ones that rise from it in each column. Those counts are a
        histogram, so the whole grid takes one pass a row.
  practise_next:
    - title: Taller bars as the limits
      problem: trapping-rain-water
      text: A stack of falling bars measures the water between them.
