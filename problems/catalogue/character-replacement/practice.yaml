slug: character-replacement
difficulty: medium
topics: [Sliding window, String, Hash table]
link:
  title: LeetCode 424
  url: https://leetcode.com/problems/longest-repeating-character-replacement/
also_called:
  - Longest Repeating Character Replacement
  - Longest Repeating Substring With Replacement
signature:
  name: characterReplacement
  parameters:
    - {name: s, type: string}
    - {name: k, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  keeps-the-newest-letter:
    solutions: [wrong_answer/newest_letter.py]
    explanation: >-
      You work out a window's cost as if it had to become the letter just added, and so shrink
      windows that were affordable. Keep the window's commonest letter, wherever it is.
  keeps-the-first-letter:
    solutions: [wrong_answer/first_letter.py]
    explanation: >-
      You always make the run from its first letter, so you miss runs that reach the end of the text
      and spend their spare changes at the front. Keep the window's commonest letter.
  one-letter-for-all:
    solutions: [wrong_answer/commonest_overall.py]
    explanation: >-
      You try only the commonest letter of the whole text. A rarer letter can make a longer run if
      its copies are close together. Count the letters within the window.
  counts-kinds-not-places:
    solutions: [wrong_answer/counts_kinds.py]
    explanation: >-
      You charge one change for each different letter in the window. Every place that must change
      costs one: the window's length, less the count of its commonest letter.
  lengthens-longest-run:
    solutions: [wrong_answer/longest_run_plus_k.py]
    explanation: >-
      You add `k` to the longest run that is there already. A change can gain more than one place,
      by joining two runs of the same letter.
  tries-every-stretch:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the square of the length, as it does when the letters are counted afresh
      from every start. Keep the counts as the window moves: one letter comes in, and one goes out.
hints:
  - Take any stretch of the text. How few changes make it a run?
  - >-
    Keep its commonest letter, and change the rest. If a stretch costs more than `k`, can a longer
    one around it cost less?
  - >-
    Move a window along the text, with a count of each letter in it. Move its left end only when the
    window costs too much.
editorial:
  insight: |
    **A stretch costs its length, less the count of its commonest letter.** Lengthening it never
    lowers that cost. So a window can grow while it costs at most `k`, and move on when it does not.
  pattern: |
    **The longest window within a budget.** Find a cost that is quick to update as items come and
    go, and that never falls as the window grows. Then neither end has to move back.
  walkthrough:
    title: A window that grows or slides
    input: s = "PEPPERS", k = 1
    answer: 4
    text: |
      The record is the highest count that any letter has had in the window.

      | With the new letter | Record | Length less record | Window afterwards |
      | :-- | :-- | :-- | :-- |
      | P | 1 | 0 | P |
      | PE | 1 | 1 | PE |
      | PEP | 2 | 1 | PEP |
      | PEPP | 3 | 1 | PEPP |
      | PEPPE | 3 | 2, so slide | EPPE |
      | EPPER | 3 | 2, so slide | PPER |
      | PPERS | 3 | 2, so slide | PERS |

      The last three windows are not affordable, but they are no longer than PEPP, which was.
  approaches:
    - title: Try every stretch
      idea: Each stretch takes one step, but there are five billion of them.
      steps:
        - From each start, add one letter at a time, and keep the highest count.
        - Keep the longest stretch that costs at most `k`.
      time: $O(n^2)$
      space: $O(1)$, for 26 counts.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: A window that is always affordable
      idea: This passes, and is the easiest to prove.
      steps:
        - Add the next letter to the counts.
        - While the length less the highest of the 26 counts is over `k`, drop the leftmost letter.
        - Keep the greatest length.
      time: $O(26n)$
      space: $O(1)$
    - title: A window that never shrinks
      idea: |
        Once the window is `k` longer than the record count, only a new record allows a longer run.
        So the record need not be lowered when letters leave. The window grows only when it really
        is affordable, and otherwise slides at the best length so far.
      steps:
        - Add the next letter, and raise the record if its count is higher.
        - If the length less the record is over `k`, drop one letter from the left.
        - At the end, return the window's length.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Give the cost first.** "I keep the commonest letter, so I pay for all the others."
    - >-
      **Defend the stale record.** "It may let a bad window slide on, but never lets one grow."
      If you cannot argue that, look at all 26 counts. It is still linear.
  traps:
    - title: Keeping the first letter
      input: s = "XTTT", k = 1
      answer: 4
      text: From X you reach 2 letters, and from the first T you reach 3. Changing X gives 4.
    - title: Lengthening the longest run
      input: s = "RRRSTUUVUU", k = 1
      answer: 5
      text: RRR grows only to 4. Changing V joins two shorter runs.
  edge_cases:
    - title: Changes to spare
      input: s = "MMQM", k = 4
      answer: 4
      text: You need not use them all, and a run cannot outgrow the text.
  practise_next:
    - title: The shortest good window
      problem: minimum-window
      text: Counts again say in one step whether a window is good.
    - title: A maximum that must be exact
      problem: sliding-window-maximum
      text: There, a stale maximum will not do.
