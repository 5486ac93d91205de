slug: merge-intervals
difficulty: medium
topics: [Intervals, Array, Sorting]
link: {title: LeetCode 56, url: "https://leetcode.com/problems/merge-intervals/"}
also_called: [Merge Overlapping Intervals, Union of Intervals]
signature:
  name: merge
  parameters:
    - {name: intervals, type: "int[][]"}
  returns: int[][]
compare: any_order
generated: {count: 20, seed: 1}
traps:
  assumes-sorted:
    solutions: [wrong_answer/unsorted.py]
    explanation: >-
      You treat the intervals as if they came in order, so you lose some or all of one that starts
      earlier than the one listed before it. Sort them by start first.
  shrinks-the-end:
    solutions: [wrong_answer/takes_later_end.py]
    explanation: >-
      When one interval lies inside another, you take the inner one's end, and lose the rest. Keep
      the larger of the two ends.
  keeps-touching-apart:
    solutions: [wrong_answer/touching_apart.py]
    explanation: >-
      You leave two intervals apart when one starts exactly where the other ends. They share that
      point, so compare with `<=`.
  sorts-as-text:
    solutions: [wrong_answer/sorts_as_text.js]
    explanation: >-
      You order the intervals as text, so 10 comes before 9. JavaScript's `sort()` does that unless
      it is given a comparator, such as `(a, b) => a[0] - b[0]`.
  compares-every-pair:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each interval takes you longer the more separate ones there are, as it does when it is
      compared with them all. After sorting by start, it can overlap only the last one kept.
hints:
  - Is there an order in which the intervals that belong together lie side by side?
  - Take them in order of start. Which of the intervals built so far could the next one overlap?
  - >-
    Only the last. Either extend it or begin a new one, and take care when the next lies wholly
    inside it.
editorial:
  insight: |
    **Sort by start, and only the last merged interval matters.** Once an interval starts beyond its
    end, so do all the later ones. It is then finished, and never needs another look.
  pattern: |
    **Sort, then sweep.** Most questions about intervals become one pass once they are in order of
    start or of end. The pass remembers only how far the earlier ones reach.
  walkthrough:
    title: Sweeping from the left
    input: intervals = [[9, 11], [1, 5], [5, 7], [2, 3]]
    answer: [[1, 7], [9, 11]]
    text: |
      | Next by start | Against the last end | Merged afterwards |
      | :-- | :-- | :-- |
      | [1, 5] | There is none | [1, 5] |
      | [2, 3] | 2 ≤ 5, and the end stays 5 | [1, 5] |
      | [5, 7] | 5 ≤ 5, and the end becomes 7 | [1, 7] |
      | [9, 11] | 9 is beyond 7 | [1, 7], [9, 11] |
  approaches:
    - title: Compare with all so far
      idea: |
        Keep a list in which nothing overlaps. If little merges, that takes 50 million comparisons.
        C++ gets through them in time, and Python does not.
      steps:
        - Take each interval in turn, and remove from the list all that overlap it.
        - Widen it to cover them, and add it to the list.
      time: $O(n^2)$, for $n$ intervals.
      space: $O(n)$
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: Sort by start
      idea: |
        The next interval cannot start before the last merged one does, so only the end can change.
      steps:
        - Sort the intervals by start.
        - If the next starts at or before the last merged end, keep the larger of the two ends.
        - Otherwise add it as a new merged interval.
      time: $O(n \log n)$, for the sort.
      space: $O(n)$, for the sort and the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Are they sorted? Do intervals that only touch count as overlapping? May I
      reorder the input?"
    - >-
      **Say why one comparison is enough.** "Every earlier merged interval ends before the last one
      starts, and the next starts no earlier than that."
  traps:
    - title: One interval inside another
      input: intervals = [[1, 8], [3, 4]]
      answer: [[1, 8]]
      text: Taking the end of the later interval would cut the answer short at 4.
  edge_cases:
    - title: Close, but apart
      input: intervals = [[1, 2], [3, 4]]
      answer: [[1, 2], [3, 4]]
      text: They share no point. Marking whole numbers in an array would wrongly join them.
  practise_next:
    - title: Add one to a merged list
      problem: insert-interval
      text: The list is already in order, so no sort is needed.
    - title: Remove instead of joining
      problem: non-overlapping-intervals
      text: Here the ends give the more useful order.
