slug: contains-duplicate
difficulty: easy
topics: [Array, Hash table, Sorting]
link: {title: LeetCode 217, url: "https://leetcode.com/problems/contains-duplicate/"}
also_called: [Check for Duplicates, Has Duplicate, Element Distinctness]
signature:
  name: containsDuplicate
  parameters:
    - {name: nums, type: "int[]"}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  neighbours-only:
    solutions: [wrong_answer/neighbours_only.py]
    explanation: >-
      You find equal numbers only when they are side by side. Sort the list first, or remember all
      the earlier numbers in a set.
  misses-the-largest:
    solutions: [wrong_answer/misses_last_pair.py]
    explanation: >-
      You miss a repeat when it is of the largest number. After sorting, those are the last two
      entries, so check that your loop reaches the last pair.
  misses-the-first:
    solutions: [wrong_answer/position_as_flag.py]
    explanation: >-
      You miss a repeat when it is of the first number. A stored position of 0 counts as false in a
      test, so ask whether the key is in the map instead. Check where your loop starts, too.
  opposite-answer:
    solutions: [wrong_answer/opposite.py]
    explanation: >-
      Your answers are the wrong way round. Return `true` when there is a repeat, which is when a
      set of the numbers is smaller than the list.
  tries-every-pair:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Each number takes you longer the longer the list is, as it does when it is compared with
      every other. A hash set tells you in one step whether you have seen it.
hints:
  - As you read each number, what do you need to know about those before it?
  - >-
    Only whether this one was among them. Which data structure answers that without looking through
    them all?
  - Keep a hash set of the numbers so far. Check each number before you add it.
editorial:
  insight: |
    **Remember what you have passed.** A repeat is a number that you have seen before, and a hash
    set says whether you have in constant time on average.
  pattern: |
    **The seen set.** Use one whenever you keep asking "have I met this already?". A list gives the
    same answers, but reads all its items to do so.
  walkthrough:
    title: Stop at the first repeat
    input: nums = [8, 3, 5, 3, 9]
    answer: true
    text: |
      | Number | Seen before it | A repeat? |
      | --: | :-- | :-- |
      | 8 | nothing | no |
      | 3 | 8 | no |
      | 5 | 8, 3 | no |
      | 3 | 8, 3, 5 | yes |

      The 9 is never read.
  approaches:
    - title: Try every pair
      idea: If all 100,000 numbers differ, this makes five billion comparisons.
      steps:
        - Compare each number with every later one.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Sort, then compare neighbours
      idea: Sorting brings equal numbers together. It needs no set, but reorders the input.
      steps:
        - Sort the list.
        - Compare each number with the next.
      time: $O(n \log n)$
      space: From $O(1)$ to $O(n)$, depending on the sort.
    - title: A hash set
      idea: |
        `len(set(nums)) < len(nums)` is the same idea in one line, but cannot stop early.
      steps:
        - If the number is in the set, return true.
        - If not, add it and move on.
        - Return false when the numbers run out.
      time: $O(n)$ on average.
      space: $O(n)$, for the set.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May I reorder the list? How large are the values?" For a small range, an
      array of flags will do.
    - >-
      **Offer the trade.** "A set is quicker. Sorting in place needs less memory."
  traps:
    - title: Neighbours without sorting
      input: nums = [4, 7, 4]
      answer: true
      text: No two neighbours are equal, and yet there is a repeat.
  edge_cases:
    - title: One number
      input: nums = [5]
      answer: false
      text: In Python, `nums[i - 1]` at `i = 0` is the last entry, so 5 would match itself.
  practise_next:
    - title: Remember where, too
      problem: two-sum
      text: The set becomes a map from value to position.
    - title: Ask the set about neighbours
      problem: longest-consecutive-run
      text: The same look-up finds runs without sorting.
