slug: longest-consecutive-run
difficulty: medium
topics: [Array, Hash table]
link: {title: LeetCode 128, url: "https://leetcode.com/problems/longest-consecutive-sequence/"}
also_called: [Longest Consecutive Sequence, Longest Consecutive Subsequence, Largest Range]
signature:
  name: longestConsecutive
  parameters:
    - {name: nums, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  repeat-breaks-run:
    solutions: [wrong_answer/repeat_breaks_run.py]
    explanation: >-
      A repeated number ends your run, though the spare card can simply be left out. Skip a number
      that equals the one before, or remove the repeats first.
  repeat-adds-to-run:
    solutions: [wrong_answer/repeat_adds_to_run.py]
    explanation: >-
      You count every copy of a number towards its run. A run has each number once, so skip the
      repeats, or remove them first.
  forgets-last-run:
    solutions: [wrong_answer/forgets_last_run.py]
    explanation: >-
      You miss the run with the largest numbers. If a run is recorded only when a gap ends it, the
      last one never is. Update the best length at every step, or once more after the loop.
  sorts-as-text:
    solutions: [wrong_answer/sorts_as_text.js]
    explanation: >-
      Your numbers are ordered as text, so 10 comes before 9, and -1 before -2. JavaScript's `sort`
      does that unless you pass it `(a, b) => a - b`.
  empty-list:
    solutions: [run_time_error/needs_a_first_number.py]
    explanation: >-
      Your code crashes when there are no cards. An empty list has no first or largest item, and
      its answer is 0.
  walks-runs-again:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the square of a run's length, as it does when you count up from each of
      its numbers. Start only where the number below is missing, and only once for each value.
hints:
  - >-
    Sorting solves it in $O(n \log n)$. For linear time, think how to ask "is the next number in the
    box?" in one step.
  - >-
    With a hash set you can count up from any number. But from which numbers is that wasted work?
  - >-
    A number starts a run only if the one below it is missing. Count up from those alone, once each.
editorial:
  insight: |
    **Walk each run once, from its start.** A number $x$ starts a run exactly when $x - 1$ is
    missing, and a hash set tells you that in one look-up. No two runs share a number, so all the
    walks together take $n$ steps at most.
  pattern: |
    **Let one member speak for its group.** If every member would find the same result, look for a
    cheap test that only one of them passes.
  walkthrough:
    title: Only starts are walked
    input: nums = [12, 5, 11, 13, 4, 11]
    answer: 3
    text: |
      The set holds five values. Their order does not matter.

      | Value | Is the one below there? | Walk | Longest |
      | --: | :-- | :-- | --: |
      | 12 | yes | none | 0 |
      | 5 | yes | none | 0 |
      | 11 | no | 11, 12, 13 | 3 |
      | 13 | yes | none | 3 |
      | 4 | no | 4, 5 | 3 |
  approaches:
    - title: Count up from every number
      idea: One run of 100,000 numbers costs five billion look-ups.
      steps:
        - Put the numbers in a hash set.
        - From each number, count up until one is missing.
      time: $O(n^2)$
      space: $O(n)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Sort
      idea: In order, each run lies together. This passes, but interviewers ask for linear time.
      steps:
        - Sort the numbers, and skip the repeats.
        - Lengthen the run if a number is 1 more than the last. If not, start a new run.
      time: $O(n \log n)$
      space: From $O(1)$ to $O(n)$, depending on the sort.
    - title: Count up from the starts
      idea: |
        Loop over the set, and not the list. Otherwise 50,000 copies of a start could each walk a
        run of 50,000.
      steps:
        - Put the numbers in a hash set.
        - Skip each value whose predecessor is in the set.
        - From each other value, count up until one is missing, and keep the greatest length.
      time: $O(n)$ on average, as each value is tested once and walked once.
      space: $O(n)$, for the set.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can numbers repeat? Can the list be empty? Does their order matter?"
    - >-
      **Defend the nested loop.** "The inner loop visits each value once in the whole program, so
      the total is linear."
  traps:
    - title: A repeat inside a run
      input: nums = [4, 5, 5, 6]
      answer: 3
      text: Starting afresh at the second 5 gives 2. Counting it gives 4.
  edge_cases:
    - title: No cards
      input: nums = []
      answer: 0
      text: Start the best length at 0, and not at 1.
  practise_next:
    - title: Visit each group once
      problem: number-of-islands
      text: There too, a loop within a loop is linear, since no cell is walked twice.
