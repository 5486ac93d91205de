slug: group-anagrams
difficulty: medium
topics: [Array, Hash table, String]
link: {title: LeetCode 49, url: "https://leetcode.com/problems/group-anagrams/"}
also_called: [Anagram Groups, Print Anagrams Together]
signature:
  name: groupAnagrams
  parameters:
    - {name: strs, type: "string[]"}
  returns: List<List<string>>
compare: nested_any_order
generated: {count: 20, seed: 1}
traps:
  ignores-counts:
    solutions: [wrong_answer/set_of_letters.py]
    explanation: >-
      You group words by which letters they have, but not by how many of each. A set or a bit mask
      cannot tell `"ab"` from `"aab"`. Count the letters, or sort them.
  adds-up-letters:
    solutions: [wrong_answer/sum_of_codes.py]
    explanation: >-
      You group words whose character codes have the same sum. Anagrams do, but so do `"ac"` and
      `"bb"`. The key must be equal for anagrams only: count the letters, or sort them.
  counts-run-together:
    solutions: [wrong_answer/joined_counts.py]
    explanation: >-
      Your key joins the counts with nothing between them, so 1 and 11 read the same as 11 and 1.
      Put a separator after each count.
  key-overflows:
    solutions: [wrong_answer/product_of_primes.py]
    explanation: >-
      Your key overflows on long words, as a product of one prime for each letter does. In 64 bits,
      64 factors of 2 leave 0, whatever else the word holds. Use the counts themselves as the key.
  drops-repeats:
    solutions: [wrong_answer/drops_repeats.py]
    explanation: >-
      A word that is listed several times appears only once in your answer. Keep each group in a
      list, not a set, and do not skip a word because you have seen an equal one.
  keys-never-match:
    solutions: [wrong_answer/array_as_key.js]
    explanation: >-
      Every word gets a group of its own, even beside an equal word. That happens when the key is an
      array, since Java and JavaScript compare arrays by identity. Make a string of its contents:
      `Arrays.toString(key)` or `key.join(",")`.
  tries-every-group:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Each word takes you longer the more words came before it, as it does when it is compared with
      every group so far. Give each word a key that its anagrams share, and look the group up in a
      hash map.
hints:
  - >-
    Comparing every pair of 10,000 words is too slow. Could you tell a word's group from that word
    alone?
  - >-
    Look for something that stays the same when a word's letters are shuffled, and that changes when
    a letter is added or replaced.
  - >-
    The sorted letters will do, and so will the 26 counts. Use either as the key of a hash map, with
    the list of its words as the value.
editorial:
  insight: |
    **Give every word a key that just its anagrams share.** How often each letter occurs is such a
    key. A hash map then finds a word's group in one look-up, and no word is compared with another.
  pattern: |
    **Group by a standard form.** When items count as the same under some change, such as shuffling
    or shifting, reduce each to one form that the change does not affect, and hash that.
  walkthrough:
    title: One look-up a word
    input: strs = ["dad", "ad", "add", "da"]
    answer: [["dad", "add"], ["ad", "da"]]
    text: |
      Counts of 0 are left out here.

      | Word | Key | Its group afterwards |
      | :-- | :-- | :-- |
      | dad | a: 1, d: 2 | dad |
      | ad | a: 1, d: 1 | ad |
      | add | a: 1, d: 2 | dad, add |
      | da | a: 1, d: 1 | ad, da |
  approaches:
    - title: Try every group
      idea: |
        One word can stand for its whole group. But if there are no anagrams, each word is still
        compared with all before it, which is too slow.
      steps:
        - Compare the word's sorted letters with those of the first word of each group.
        - Add it to the group that matches, or start a new one.
      time: $O(n^2 k \log k)$, for $n$ words of up to $k$ letters.
      space: $O(nk)$, for the answer.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Letter counts as the key
      idea: |
        The key must be something that the map compares by its contents: a tuple or a string.

        The sorted word is as good a key, and shorter to write. It costs $O(k \log k)$ a word, which
        passes easily.
      steps:
        - Count the word's letters in an array of 26.
        - Make a key of the counts, and add the word to the list under that key.
        - When every word is placed, return the map's lists.
      time: $O(nk)$, as each letter is counted once.
      space: $O(nk)$, for the answer and a key for each group.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Only lower-case letters? Can a word be empty, or repeated?"
    - >-
      **Argue both ways.** "Anagrams have the same counts, and words with the same counts are
      anagrams." A sum of character codes passes only the first test.
    - >-
      **Offer both keys.** "Sorting suits any alphabet. Counting is linear, and suits a small one."
  traps:
    - title: Adding up the letters
      input: strs = ["ac", "bb"]
      answer: [["ac"], ["bb"]]
      text: >-
        Both have the sum 196. A product of one prime a letter does tell all words apart, but only
        until it overflows.
    - title: Counts with no separator
      input: strs = ["abbbbbbbbbbb", "aaaaaaaaaaab"]
      answer: [["abbbbbbbbbbb"], ["aaaaaaaaaaab"]]
      text: The counts begin 1, 11 and 11, 1. Joined with nothing between, both begin `111`.
  edge_cases:
    - title: Empty words
      input: strs = ["", "a", ""]
      answer: [["", ""], ["a"]]
      text: All their counts are 0, which is a key like any other. Both copies are kept.
  follow_ups:
    - title: Any characters
      text: >-
        With all of Unicode, an array of counts is too long. Sort the word, or sort the pairs of
        character and count that occur in it.
  practise_next:
    - title: Another key for words
      problem: word-ladder
      text: Words that differ in one letter share a key with a gap in that place.
