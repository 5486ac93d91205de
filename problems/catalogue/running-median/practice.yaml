slug: running-median
difficulty: hard
topics: [Heap, Design, Sorting]
link: {title: LeetCode 295, url: "https://leetcode.com/problems/find-median-from-data-stream/"}
also_called: [Find Median from Data Stream, Median of a Stream, Continuous Median]
signature:
  class: MedianFinder
  constructor: []
  methods:
    - {name: addNum, parameters: [{name: num, type: int}], returns: void}
    - {name: findMedian, parameters: [], returns: double}
compare: {tolerance: 1e-6}
generated: {count: 20, seed: 1}
traps:
  loses-the-half:
    solutions: [wrong_answer/rounds_down.py, wrong_answer/rounds_towards_zero.py]
    explanation: >-
      You round the mean of the two middle numbers to a whole number. Divide by `2.0` in Java and
      C++, and use `/` in place of `//` in Python.
  middle-by-arrival:
    solutions: [wrong_answer/never_sorts.py]
    explanation: >-
      You take the middle of the numbers in the order in which they came. The median is the middle
      of their sorted order.
  drops-repeats:
    solutions: [wrong_answer/drops_repeats.py]
    explanation: >-
      You count a repeated number only once, as a set does. Every copy counts, so use heaps, a list
      or a multiset.
  halves-overlap:
    solutions: [wrong_answer/takes_turns.py]
    explanation: >-
      You keep two halves of the right sizes, but put a number into one without regard to its value.
      Nothing in the lower half may exceed anything in the upper. Push the number into one heap, and
      move that heap's top to the other.
  sorts-for-each-question:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      A call takes you longer the more numbers there are, as it does when they are all sorted again.
      Only the middle matters: keep the lower and the upper half in two heaps.
hints:
  - Sorting for each question is too slow. How much of the sorted order does the median need?
  - >-
    Split the numbers into a lower and an upper half. Which one number of each half do you need, and
    which structure keeps it at hand?
  - >-
    Keep the lower half in a heap that gives its largest, and the upper in one that gives its
    smallest. After each new number, move a top across if need be, so that the sizes differ by at
    most one.
editorial:
  insight: |
    **The median depends only on where the two halves meet.** That is the largest number of the
    lower half, and the smallest of the upper. A heap for each half keeps those two at hand, without
    sorting the rest.
  pattern: |
    **Two heaps, top to top.** To follow one rank in a growing collection, keep what lies below it
    in a max-heap and what lies above it in a min-heap.
  walkthrough:
    title: The two halves
    input: MedianFinder(), addNum(9), addNum(4), addNum(20), addNum(1), findMedian()
    answer: [null, null, null, null, null, 6.5]
    text: |
      Each number enters the lower half, whose largest then moves up. The tops are bold.

      | Added | Moves up | Moves back | Lower half | Upper half | Median |
      | :-- | :-- | :-- | :-- | :-- | :-- |
      | 9 | 9 | 9 | **9** | | 9 |
      | 4 | 9 | Nothing | **4** | **9** | 6.5 |
      | 20 | 20 | 9 | 4, **9** | **20** | 9 |
      | 1 | 9 | Nothing | 1, **4** | **9**, 20 | 6.5 |
  approaches:
    - title: Sort for each question
      idea: This is too slow when questions and new numbers take turns.
      steps:
        - Append each number to a list.
        - For the median, sort the list and read its middle.
      time: $O(1)$ to add, and $O(n \log n)$ for the median of $n$ numbers.
      space: $O(n)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Keep a sorted array
      idea: >-
        Finding a number's place is quick, but making room shifts all that follows it. Computers
        shift memory fast enough for this to pass here.
      steps:
        - Find the new number's place by binary search, and insert it there.
        - For the median, read the middle.
      time: $O(n)$ to add, and $O(1)$ for the median.
      space: $O(n)$
    - title: Two heaps
      idea: >-
        Two things hold after every call. Nothing in the lower half exceeds anything in the upper.
        And the lower half has as many numbers as the upper, or one more.
      steps:
        - Push the number into the lower half, and move that half's largest to the upper.
        - If the upper half is now the bigger, move its smallest back.
        - The median is the lower half's top if that half is bigger, and else the mean of both tops.
      time: $O(\log n)$ to add, and $O(1)$ for the median.
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask which call is the more common.** If the median is wanted only once, a list and one sort
      will do.
    - >-
      **State both rules before you code.** One is about order and one about size. Each step of
      `addNum` restores one of them.
    - >-
      **Mind the mean.** Divide as a float. With larger limits, the sum could overflow too.
  follow_ups:
    - title: Only a few different values
      text: Keep a count for each value, and add up the counts until you reach the middle.
    - title: Only the latest numbers count
      text: >-
        Old numbers must leave from inside a heap. Use two ordered multisets, or note such a number
        and discard it when it reaches the top.
  practise_next:
    - title: One heap for one rank
      problem: kth-largest
      text: If the rank is fixed, one side can be thrown away.
