slug: longest-common-subsequence
difficulty: medium
topics: [Dynamic programming, String]
link: {title: LeetCode 1143, url: "https://leetcode.com/problems/longest-common-subsequence/"}
also_called: [LCS, Longest Shared Subsequence]
signature:
  name: longestCommonSubsequence
  parameters:
    - {name: text1, type: string}
    - {name: text2, type: string}
  returns: int
generated: {count: 20, seed: 1}
traps:
  substring:
    solutions: [wrong_answer/substring.py]
    explanation: >-
      You find the longest shared run of neighbouring letters, but a subsequence may have gaps. When
      two letters differ, keep the better result of dropping either, and do not start again from 0.
  first-match:
    solutions: [wrong_answer/first_match.py]
    explanation: >-
      You match each letter of `text1` as soon as you can. A match far along `text2` passes letters
      that could have given more. Consider leaving out a letter of either string.
  ignores-order:
    solutions: [wrong_answer/ignores_order.py]
    explanation: >-
      You count the letters that the strings share, in any order. They must come in the same order
      in both, so `"ab"` and `"ba"` give 1.
  matches-a-letter-twice:
    solutions: [wrong_answer/matches_a_letter_twice.py]
    explanation: >-
      You let one letter match several. On a match, add 1 to the result without both letters, which
      is the diagonal entry. The entries above and to the left may have used one of them already.
  tries-every-choice:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time explodes when few letters match, as it does when a recursion works out the same pair
      of positions again and again. Store the result for each pair, even when it is 0.
hints:
  - Look at the last letter of each string. What can you do if they are equal?
  - >-
    If they differ, they cannot both end the shared subsequence. Which two smaller questions does
    that leave?
  - >-
    Every smaller question is about a prefix of each string. Fill a table of their answers, with a
    row and a column of zeros for the empty prefixes.
editorial:
  insight: |
    **Compare the last letters of two prefixes.** If they are equal, match them, and add 1 to the
    answer without both. If not, at least one is unused, so take the better answer without one or
    the other.
  pattern: |
    **One index for each sequence.** To compare two sequences, keep an answer for every pair of
    prefixes. Each entry comes from those above, to the left, and diagonally between.
  walkthrough:
    title: Every pair of prefixes
    input: text1 = "cart", text2 = "chat"
    answer: 3
    text: |
      A bold entry is a match, and is 1 more than the entry above and to its left.

      | | Empty | c | ch | cha | chat |
      | :-- | --: | --: | --: | --: | --: |
      | Empty | 0 | 0 | 0 | 0 | 0 |
      | c | 0 | **1** | 1 | 1 | 1 |
      | ca | 0 | 1 | 1 | **2** | 2 |
      | car | 0 | 1 | 1 | 2 | 2 |
      | cart | 0 | 1 | 1 | 2 | **3** |
  approaches:
    - title: Plain recursion
      idea: |
        The same rule works from the front. But dropping a letter from each string, in either order,
        leads to the same question, which is solved afresh each time.
      steps:
        - If the first letters are equal, count 1 and drop both.
        - Otherwise try dropping each, and return the better result. An empty string gives 0.
      time: $O(2^{m + n})$, for strings of $m$ and $n$ letters.
      space: $O(m + n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: The table, a row at a time
      idea: |
        There are only about $mn$ pairs of prefixes. A row needs just the row above it, so earlier
        rows can be forgotten.
      steps:
        - Start with a row of zeros, and make a new row for each letter of `text1`.
        - Where the letters are equal, write the diagonal entry plus 1.
        - Elsewhere write the larger of the entries above and to the left.
        - Return the last entry of the last row.
      time: $O(mn)$
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "A subsequence may have gaps? Do you want its length, or its letters?"
    - >-
      **Justify the match.** "If the last letters are equal, any best answer can move its last
      match on to them and lose nothing."
  traps:
    - title: Taking the first match
      input: text1 = "spot", text2 = "pots"
      answer: 3
      text: Matching the `s` uses up the whole second word. Leaving it out gives `pot`.
    - title: Matching a letter twice
      input: text1 = "o", text2 = "oo"
      answer: 1
      text: Adding 1 to the entry on the left, and not to the diagonal one, gives 2.
  edge_cases:
    - title: Nothing shared
      input: text1 = "up", text2 = "down"
      answer: 0
      text: Every entry is 0. If 0 also means "not yet known", a memo saves nothing here.
  follow_ups:
    - title: The letters themselves
      text: >-
        Keep the whole table, and walk back from its last entry: diagonally on a match, and
        otherwise to the larger neighbour.
  practise_next:
    - title: Three kinds of change
      problem: edit-distance
      text: The same table, with a cost for each step.
