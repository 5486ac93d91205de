slug: single-number
difficulty: easy
topics: [Bit manipulation, Array]
link: {title: LeetCode 136, url: "https://leetcode.com/problems/single-number/"}
also_called: [Lonely Integer, Element That Appears Once, Unpaired Number]
signature:
  name: singleNumber
  parameters:
    - {name: nums, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  first-entry-twice:
    solutions: [wrong_answer/first_twice.py]
    explanation: >-
      Your answer is the XOR of the right one with the first entry, as when you start from that
      entry and then loop over it too. Start from 0, or loop from the second entry.
  misses-the-largest:
    solutions: [wrong_answer/misses_largest.py]
    explanation: >-
      You find nothing when the single number is the largest. In sorted order it comes last, with no
      neighbour to differ from. If every pair matches, return the last entry.
  assumes-pairs-are-together:
    solutions: [wrong_answer/unsorted_pairs.py]
    explanation: >-
      You take a number for the single one because the next entry differs. The list is in no order,
      so its partner can be anywhere.
  returns-the-smallest:
    solutions: [wrong_answer/steps_by_one.py]
    explanation: >-
      You always return the smallest number, as happens when each sorted entry is compared with the
      next. The second of a pair differs from the next too. Move on by two at a time.
  searches-for-each-partner:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each number takes you longer the longer the list is, as it does when you count it or search
      for it in a list. Let the pairs cancel out in one pass.
hints:
  - A set could hold the numbers that are still waiting for a partner. Could one integer do its job?
  - Look for an operation that undoes itself when it is applied twice, whatever comes between.
  - What are `x ^ x` and `x ^ 0`? Does the order of several XORs matter?
editorial:
  insight: |
    **XOR cancels pairs.** A number XORed with itself is 0, and XOR with 0 changes nothing. The
    order does not matter, so the XOR of the whole list is the number that has no partner.
  pattern: |
    **When only odd or even matters, think of XOR.** Each bit of the result says whether that bit
    was set an odd number of times.
  walkthrough:
    title: Flipping bits
    input: nums = [6, 3, 5, 3, 6]
    answer: 5
    text: |
      | Number | In binary | XOR so far |
      | --: | --: | --: |
      | 6 | 110 | 110 |
      | 3 | 011 | 101 |
      | 5 | 101 | 000 |
      | 3 | 011 | 011 |
      | 6 | 110 | 101 |

      The values along the way need not be in the list. The last is 101, which is 5.
  approaches:
    - title: Count each number
      idea: |
        It needs no extra memory, but makes up to 900 million comparisons.
      steps:
        - For each number, go through the list and count it.
        - Return the one whose count is 1.
      time: $O(n^2)$, for $n$ numbers.
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: A set of unmatched numbers
      idea: |
        This passes, but its memory grows with the list.
      steps:
        - Add each number to a set, or remove it if it is there already.
        - Return the one that is left.
      time: $O(n)$
      space: $O(n)$
    - title: XOR everything
      idea: |
        Negative numbers need no special care, as equal numbers have equal bits.
      steps:
        - Start from 0, and XOR each number into it.
        - Return the result.
      time: $O(n)$, in one pass.
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Does every other number occur exactly twice?" Three copies would not cancel.
    - >-
      **Name the properties.** "XOR is commutative and associative, so I can regroup the list into
      pairs, and each pair is 0."
  traps:
    - title: Sorting, and missing the end
      input: nums = [7, 2, 2]
      answer: 7
      text: Once sorted, every pair matches, and the answer is the entry left over.
  edge_cases:
    - title: The answer is 0
      input: nums = [5, 0, 5]
      answer: 0
      text: A result of 0 does not mean that nothing was found.
  follow_ups:
    - title: Two single numbers
      text: >-
        The XOR of the list has a 1 wherever the two differ. Split the list by one such bit, and XOR
        each part.
  practise_next:
    - title: More with bits
      problem: counting-bits
      text: Shift a number to reuse the answer for a smaller one.
