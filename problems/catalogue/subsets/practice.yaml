slug: subsets
difficulty: medium
topics: [Backtracking, Array, Bit manipulation]
link: {title: LeetCode 78, url: "https://leetcode.com/problems/subsets/"}
also_called: [Power Set, All Subsets]
signature:
  name: subsets
  parameters:
    - {name: nums, type: "int[]"}
  returns: List<List<int>>
compare: nested_any_order
generated: {count: 20, seed: 1}
traps:
  stores-one-list:
    solutions: [wrong_answer/no_copy.py]
    explanation: >-
      All your subsets are empty, as happens when the answer holds the same list many times, and
      that list is emptied afterwards. Store a copy of it.
  no-empty-subset:
    solutions: [wrong_answer/no_empty_subset.py]
    explanation: You leave out the empty subset. Choosing no numbers at all is a choice too.
  only-neighbours:
    solutions: [wrong_answer/only_runs.py]
    explanation: >-
      You list only runs of neighbouring numbers. A subset may skip any of them, so decide for each
      number separately whether it is in.
  never-undoes:
    solutions: [wrong_answer/never_pops.py]
    explanation: >-
      Numbers from one subset stay in all the later ones. After the call that explores a choice,
      remove that number again.
hints:
  - How many subsets do one, two and three numbers have? Why does each new number do that?
  - >-
    Each number is either in or out. Once you have decided for the first, what task is left?
  - >-
    Recurse on the position, with one list of the numbers chosen so far. Add a number, explore, and
    take it out again. At the end of `nums`, store a copy of the list.
editorial:
  insight: |
    **A subset is one yes or no for each number.** Make those decisions in a fixed order, and try
    both answers to each. Every subset is then reached exactly once, so there are no repeats to
    remove.
  pattern: |
    **Backtracking: choose, explore, undo.** To list everything that a series of choices can build,
    keep one partial result, and leave it after each choice as you found it.
  walkthrough:
    title: Two decisions
    input: nums = [8,3]
    answer: [[8,3], [8], [3], []]
    text: |
      | Step | Chosen | Stored |
      | :-- | :-- | :-- |
      | Take 8 | 8 | |
      | Take 3 | 8, 3 | `[8,3]` |
      | Undo 3, and go on without it | 8 | `[8]` |
      | Undo 8, and go on without it | Nothing | |
      | Take 3 | 3 | `[3]` |
      | Undo 3, and go on without it | Nothing | `[]` |

      The list ends up empty, which is why each stored subset must be a copy.
  approaches:
    - title: Count in binary
      idea: >-
        The numbers from 0 to $2^n - 1$ are all the patterns of $n$ bits. This is as quick as
        backtracking, but cannot skip a whole family of subsets when a task has more rules.
      steps:
        - Go through those numbers.
        - For each, take `nums[i]` wherever bit `i` is 1.
      time: $O(n \cdot 2^n)$ for $n$ numbers.
      space: $O(n)$, besides the answer.
      solutions: [accepted/brute_force.py]
    - title: Take it or leave it
      idea: >-
        The calls form a tree with one level for each number, and one subset at each of its leaves.
      steps:
        - If every number has been decided, store a copy of the chosen ones.
        - Otherwise add the next number, and decide the rest.
        - Remove it, and decide the rest again.
      time: $O(n \cdot 2^n)$, which is the size of the answer.
      space: $O(n)$ for the calls and the list, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Are the numbers all different? Does the order of the answer matter?"
    - >-
      **Say why it cannot be quicker.** "There are $2^n$ subsets, with $n/2$ numbers on average, and
      I must write them all."
    - >-
      **Point out the copy.** It is the usual bug, and the reason for the factor $n$.
  traps:
    - title: Only runs of neighbours
      input: nums = [4,9,6]
      answer: [[], [4], [9], [6], [4,9], [4,6], [9,6], [4,9,6]]
      text: Two nested loops over a start and an end never make `[4,6]`.
  follow_ups:
    - title: Numbers may repeat
      text: Sort them. When you leave a number out, leave out all its later copies too.
  practise_next:
    - title: Choices with a goal
      problem: combination-sum
      text: A number may be taken again, and a sum tells you when to stop.
    - title: When order matters
      problem: permutations
      text: Each step chooses among all the numbers that are still unused.
