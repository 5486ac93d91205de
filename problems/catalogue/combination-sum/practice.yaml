slug: combination-sum
difficulty: medium
topics: [Backtracking, Array]
link: {title: LeetCode 39, url: "https://leetcode.com/problems/combination-sum/"}
also_called: [Combinational Sum, Combinations That Sum to a Target]
signature:
  name: combinationSum
  parameters:
    - {name: candidates, type: "int[]"}
    - {name: target, type: int}
  returns: List<List<int>>
compare: nested_any_order
generated: {count: 20, seed: 1}
traps:
  lists-every-order:
    solutions: [wrong_answer/every_order.py]
    explanation: >-
      You list a combination once for each order of its values. Pass down the position of the last
      value chosen, and never go back to an earlier one.
  uses-each-value-once:
    solutions: [wrong_answer/each_once.py]
    explanation: >-
      You miss the combinations that repeat a value. After choosing one, go on from the same
      position, not from the next.
  stops-too-early:
    solutions: [wrong_answer/breaks_unsorted.py]
    explanation: >-
      You give up at the first value that is too large, but a later one may be smaller. Sort the
      candidates first, or skip just that value.
  stores-one-list:
    solutions: [wrong_answer/no_copy.py]
    explanation: >-
      All your combinations are empty, as happens when the answer holds the same list many times,
      and that list is emptied afterwards. Store a copy of it.
  tries-every-order:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows far faster than the answer, as it does when each combination is built in every
      order and the repeats are removed later. Never go back to an earlier candidate, and no repeat
      is made.
hints:
  - Once you have chosen a stamp, what is left is the same task with a smaller target.
  - >-
    That finds 2 + 5 and also 5 + 2. Could you allow just one order for each combination?
  - >-
    Pass down a position, and choose only values from there on. Stay at the chosen position, so that
    its value can be used again.
editorial:
  insight: |
    **Build each combination in one order only.** If values are chosen from the smallest up, a
    combination can arise in just one way. So a call may choose the last value again, or a later
    one, but never an earlier one.
  pattern: |
    **Backtracking with a start position.** When order does not matter, fix one. Go on from the same
    position if an item may be used again, and from the next if not.
  walkthrough:
    title: Never a smaller value
    input: candidates = [5,2], target = 9
    answer: [[2,2,5]]
    text: |
      | Chosen | Left | What happens |
      | :-- | :-- | :-- |
      | 2 | 7 | Try 2, then 5 |
      | 2, 2 | 5 | Try 2, then 5 |
      | 2, 2, 2 | 3 | Only 2 fits |
      | 2, 2, 2, 2 | 1 | Nothing fits |
      | 2, 2, 5 | 0 | Store a copy |
      | 2, 5 | 2 | A 2 would fit, but may not follow a 5 |
      | 5 | 4 | The same |

      The last two rows would only have found 2, 2, 5 again.
  approaches:
    - title: Try every order, and remove repeats
      idea: >-
        This is right, but wasteful. With the values 2 to 5 and a target of 40, it builds millions
        of sequences to find fewer than 150 combinations.
      steps:
        - At each step, try every value that fits.
        - When the target is reached, sort the sequence and add it to a set.
      time: $O(d \log d \cdot n^d)$ at most, for $n$ values and up to $d$ stamps in a combination.
      space: $O(d)$, besides the answer.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Choose from a start position on
      idea: >-
        Any fixed order prevents repeats. Sorted order also lets the loop end at the first value
        that is too large.
      steps:
        - Sort the candidates.
        - If nothing is left of the target, store a copy of the chosen values.
        - Otherwise take each value that fits, from the start position on.
        - Add it, explore with its position as the start, and remove it again.
      time: >-
        $O(n \log n + c + ad)$, for $c$ combinations whose sum is at most the target, of which $a$
        reach it. With larger limits, $c$ soon becomes huge.
      space: $O(n + d)$, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Are all values positive and different?" With a 0, there would be no end to the
      combinations.
    - >-
      **Say how you prevent repeats.** "I never go back to an earlier candidate, so each combination
      is built once."
    - >-
      **Bound the depth.** It is the target divided by the smallest value, so at most 20 here.
  traps:
    - title: Stopping early without sorting
      input: candidates = [20,5,3], target = 8
      answer: [[3,5]]
      text: The 20 is too large, but that says nothing about the values after it.
  follow_ups:
    - title: Each stamp only once, and values may repeat
      text: >-
        Sort, and go on from the next position. Within one loop, skip a value that equals the one
        before it.
  practise_next:
    - title: Only count them
      problem: coin-change-ways
      text: If the combinations need not be listed, a table counts them far more quickly.
    - title: Every order wanted
      problem: permutations
      text: Here the start position gives way to a record of what is used.
