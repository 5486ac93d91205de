slug: insert-interval
difficulty: medium
topics: [Intervals, Array]
link: {title: LeetCode 57, url: "https://leetcode.com/problems/insert-interval/"}
also_called: [Insert and Merge Interval, Insert into Sorted Intervals]
signature:
  name: insert
  parameters:
    - {name: intervals, type: "int[][]"}
    - {name: newInterval, type: "int[]"}
  returns: int[][]
generated: {count: 20, seed: 1}
traps:
  lost-at-the-end:
    solutions: [wrong_answer/lost_at_the_end.py]
    explanation: >-
      The new interval is missing from your answer when nothing comes after it. If you add it on
      meeting a later interval, add it also when the list runs out.
  keeps-touching-apart:
    solutions: [wrong_answer/touching_apart.py]
    explanation: >-
      You leave two intervals apart when one starts exactly where the other ends. They share that
      point. An interval is wholly before another only if its end is less than the other's start.
  keeps-new-start:
    solutions: [wrong_answer/keeps_new_start.py]
    explanation: >-
      Your joined interval always starts where the new one does. An old interval that overlaps it
      may start earlier, so take the smaller start as well as the larger end.
  joins-only-one:
    solutions: [wrong_answer/joins_only_one.py]
    explanation: >-
      You join the new interval with the first that it overlaps, and leave the rest as they were. It
      may overlap many. Go on joining until one starts beyond its end.
hints:
  - Compare one old interval with the new one. In how many really different ways can they lie?
  - It is wholly before, wholly after, or overlapping. The first two are the easy ones to test.
  - >-
    Copy those before and after as they are. Stretch the new interval over all the others, and put
    it between the two groups.
editorial:
  insight: |
    **The list falls into three runs:** the intervals before the new one, those that overlap it, and
    those after it. The middle run collapses into one interval, and the other two do not change.
  pattern: |
    **Test for being apart.** Two intervals can overlap in several ways, but they are apart in only
    two: one ends before the other starts, or the other way round.
  walkthrough:
    title: Three runs
    input: intervals = [[1, 2], [4, 7], [9, 10], [13, 14]], newInterval = [6, 9]
    answer: [[1, 2], [4, 10], [13, 14]]
    text: |
      | Interval | Lies | New interval afterwards |
      | :-- | :-- | :-- |
      | [1, 2] | Before, as 2 is less than 6 | [6, 9] |
      | [4, 7] | Overlapping | [4, 9] |
      | [9, 10] | Overlapping, at 9 | [4, 10] |
      | [13, 14] | After, as 13 is more than 10 | [4, 10] |
  approaches:
    - title: Add it, sort and merge
      idea: |
        This passes, but makes no use of the order that the list already has.
      steps:
        - Add the new interval to the list, and sort by start.
        - Join each interval with the last one kept, if they overlap.
      time: $O(n \log n)$ with a general sort, for $n$ intervals.
      space: $O(n)$
      solutions: [accepted/brute_force.py]
    - title: Before, overlapping and after
      idea: |
        The new interval is added once, after the loop. So an empty list, or a place at either end,
        needs no code of its own.
      steps:
        - An interval that ends before the new one starts goes in the first group.
        - One that starts after the new one ends goes in the last group.
        - For any other, give the new interval the smaller start and the larger end.
        - Return the first group, the new interval and the last group.
      time: $O(n)$, in one pass.
      space: $O(n)$, for the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do intervals that only touch get joined? Can the list be empty?"
    - >-
      **Mention binary search.** "It finds the overlapping run in logarithmic time, but building the
      answer is still linear. For many insertions I would keep a balanced tree."
  traps:
    - title: Keeping the new start
      input: intervals = [[2, 6]], newInterval = [4, 8]
      answer: [[2, 8]]
      text: The old interval starts first, so both ends need comparing.
  edge_cases:
    - title: Nothing after it
      input: intervals = [[1, 2]], newInterval = [4, 6]
      answer: [[1, 2], [4, 6]]
      text: Code that waits for a later interval before adding the new one never adds it.
  practise_next:
    - title: Choose which to keep
      problem: non-overlapping-intervals
      text: Get rid of the overlaps by removing as few intervals as you can.
