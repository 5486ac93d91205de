slug: permutations
difficulty: medium
topics: [Backtracking, Array, Recursion]
link: {title: LeetCode 46, url: "https://leetcode.com/problems/permutations/"}
also_called: [All Permutations, Generate Permutations, Permutations of an Array]
signature:
  name: permute
  parameters:
    - {name: nums, type: "int[]"}
  returns: List<List<int>>
compare: any_order
generated: {count: 20, seed: 1}
traps:
  saves-no-copy:
    solutions: [wrong_answer/shared_row.py, wrong_answer/shared_nums.py]
    explanation: >-
      You return the right number of lists, but they are all alike. That happens when you save the
      very list that the search goes on changing. Save a copy of it.
  never-frees-a-number:
    solutions: [wrong_answer/stays_used.py]
    explanation: >-
      You return only the given order. That happens when a number stays marked as used after the
      call that placed it has returned. Undo the mark as well as the placing.
  no-swap-back:
    solutions: [wrong_answer/no_swap_back.py]
    explanation: >-
      Some orders come twice and others never, as when a swap is not undone. The deeper calls leave
      the list shuffled, so a number gets a second turn in the same place. Swap back after the call.
  starts-midway:
    solutions: [wrong_answer/starts_midway.py]
    explanation: >-
      You miss every order that comes before the given one in dictionary order. Stepping to the next
      permutation finds them all only from the first, so sort the numbers before you start.
  zero-means-used:
    solutions: [wrong_answer/zero_means_used.py]
    explanation: >-
      You find nothing when a number is 0, as if it were already used. Keep the marks in a list of
      their own, apart from the numbers.
hints:
  - >-
    Decide only which card goes first. What is left to do, and how does it resemble the whole task?
  - >-
    Fill the row one place at a time. At each place, try every number that is not yet in the row.
  - >-
    Write a function that adds a number, calls itself, and takes the number away again. When the row
    is full, save a copy of it.
editorial:
  insight: |
    **Fill one place at a time, with each number that is still free.** The choices form a tree, and
    each leaf is a different permutation. One list can hold the path to every leaf in turn, provided
    that each choice is undone on the way back.
  pattern: |
    **Choose, explore, undo.** When a task asks for every arrangement, build one step by step. If
    order matters, each step looks at all unused items. If it does not, as for subsets, each step
    looks only at later items.
  walkthrough:
    title: Down and back up
    input: nums = [4, 7, 9]
    answer: [[4, 7, 9], [4, 9, 7], [7, 4, 9], [7, 9, 4], [9, 4, 7], [9, 7, 4]]
    text: |
      Each line backs up to the last place that has an untried number, and fills the row again.

      | Take back | Keep | Add | Save |
      | :-- | :-- | :-- | :-- |
      | | | 4, 7, 9 | 4, 7, 9 |
      | 9, 7 | 4 | 9, 7 | 4, 9, 7 |
      | 7, 9, 4 | | 7, 4, 9 | 7, 4, 9 |
      | 9, 4 | 7 | 9, 4 | 7, 9, 4 |
      | 4, 9, 7 | | 9, 4, 7 | 9, 4, 7 |
      | 7, 4 | 9 | 7, 4 | 9, 7, 4 |
  approaches:
    - title: Make every row, then filter
      idea: |
        Let any number stand in any place, and throw away the rows with a repeat. It passes, but for
        six numbers it makes 46,656 rows to keep 720.
      steps:
        - List every sequence of $n$ numbers taken from `nums`.
        - Keep those whose numbers all differ.
      time: $O(n \cdot n^n)$
      space: $O(n)$, besides the answer.
      solutions: [accepted/brute_force.py]
    - title: Backtracking
      idea: |
        Never place a number twice, and every row that you start leads to an answer.
      steps:
        - If the row is full, save a copy.
        - Otherwise, take each unused number in turn. Mark it, add it to the row, and recurse.
        - Remove it and clear its mark before you try the next.
      time: $O(n \cdot n!)$, which is the size of the answer.
      space: $O(n)$, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can numbers repeat? Does the order of the results matter?"
    - >-
      **State the promise.** "Each call leaves the row and the marks as it found them."
    - >-
      **Bound it by the output.** "There are $n!$ lists of $n$ numbers, so nothing can be faster."
  traps:
    - title: Saving the list itself
      input: nums = [3, 5]
      answer: [[3, 5], [5, 3]]
      text: >-
        Without a copy, both entries are the same list. The search ends by emptying it, so you
        return `[[], []]`.
  edge_cases:
    - title: One number
      input: nums = [-2]
      answer: [[-2]]
      text: There is one permutation, and it needs no special case.
  follow_ups:
    - title: Repeated numbers
      text: >-
        Sort first. Then skip a number if it equals the one before it and that one is unused, so
        that equal numbers are always placed from left to right.
    - title: No marks
      text: >-
        Keep the row at the front of `nums` and the unused numbers behind it. Swap each of those
        into the next place, recurse, and swap it back.
  practise_next:
    - title: Permutations with a rule
      problem: n-queens
      text: The queens' columns are a permutation, and most branches can be cut early.
