slug: valid-anagram
difficulty: easy
topics: [Hash table, String, Sorting]
link: {title: LeetCode 242, url: "https://leetcode.com/problems/valid-anagram/"}
also_called: [Is Anagram, Check Permutation, Anagram Check]
signature:
  name: isAnagram
  parameters:
    - {name: s, type: string}
    - {name: t, type: string}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  ignores-counts:
    solutions: [wrong_answer/set_of_letters.py, wrong_answer/set_and_length.py]
    explanation: >-
      You check which letters the words have, but not how many of each. A set cannot tell `"aab"`
      from `"abb"`. Count the letters, or sort them.
  adds-up-letters:
    solutions: [wrong_answer/sum_of_codes.py]
    explanation: >-
      You accept words whose character codes have the same sum. Anagrams do, but so do `"ac"` and
      `"bb"`. Keep a count for each letter.
  pairs-cancel:
    solutions: [wrong_answer/exclusive_or.py]
    explanation: >-
      You accept words whose codes cancel under exclusive or. Equal letters cancel within one word
      too, so `"aa"` matches `"bb"`. Keep a count for each letter.
  one-way-only:
    solutions: [wrong_answer/tiles_left_over.py, wrong_answer/letters_left_over.py]
    explanation: >-
      You accept a word that has all the other's letters and more besides. Compare the lengths
      first, or check at the end that nothing is left over on either side.
  searches-for-each-letter:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each letter takes you longer the longer the words are, as it does when a word is searched
      afresh for it. Count all the letters in one pass instead.
hints:
  - What stays the same about a word when its letters are shuffled?
  - >-
    How often each letter occurs. There are only 26 letters, so you can count them all in one pass.
editorial:
  insight: |
    **Only the counts matter.** Shuffling changes where letters are, and never how many there are.
    Two words are anagrams exactly when their 26 counts agree.
  pattern: |
    **Count, and forget the order.** If any rearrangement is allowed, a table of counts holds all
    that you need to know.
  walkthrough:
    title: Spend the tiles
    input: s = "toot", t = "otoo"
    answer: false
    text: |
      The lengths agree, and `s` gives two tiles o and two tiles t.

      | Next letter of `t` | Tiles o left | Tiles t left |
      | :-- | --: | --: |
      | o | 1 | 2 |
      | t | 1 | 1 |
      | o | 0 | 1 |
      | o | none to spend | 1 |
  approaches:
    - title: Cross off each letter
      idea: |
        Each search can read most of the word. C++ searches a string quickly enough to pass, but
        the time still grows with the square of the length.
      steps:
        - For each letter of `t`, find a copy in `s` and remove it.
        - Return true if every search succeeds and nothing is left.
      time: $O(n^2)$, for words of up to $n$ letters.
      space: $O(n)$, for the tiles that are left.
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: Sort both
      idea: Anagrams become the same word when sorted. This is short, and passes easily.
      steps:
        - Sort the letters of each word, and compare the results.
      time: $O(n \log n)$
      space: $O(n)$, for the sorted copies.
    - title: Count the letters
      idea: |
        In Python, `Counter(s) == Counter(t)` says the same in one line.
      steps:
        - Return false if the lengths differ.
        - Count the letters of `s` in an array of 26.
        - Take one off for each letter of `t`, and return false if there is none to take.
      time: $O(n)$
      space: $O(1)$, as there are always 26 counts.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Only lower-case letters? Do spaces count?"
    - >-
      **Justify the ending.** "The lengths are equal and no count went below 0, so all are 0."
  traps:
    - title: The same set of letters
      input: s = "aab", t = "abb"
      answer: false
      text: The lengths and the sets agree, but the counts do not.
  edge_cases:
    - title: One word within the other
      input: s = "seat", t = "tea"
      answer: false
      text: Every letter of `t` finds a tile. Only the length check notices the one left over.
  follow_ups:
    - title: Any characters
      text: With all of Unicode, keep the counts in a hash map, by code point.
  practise_next:
    - title: Many words at once
      problem: group-anagrams
      text: The counts become the key of a hash map.
    - title: Counts in a moving window
      problem: minimum-window
      text: Keep the counts up to date as letters come and go.
