slug: longest-unique-substring
difficulty: medium
topics: [Sliding window, String, Hash table]
link:
  title: LeetCode 3
  url: https://leetcode.com/problems/longest-substring-without-repeating-characters/
also_called:
  - Longest Substring Without Repeating Characters
  - Longest Substring With Distinct Characters
signature:
  name: lengthOfLongestSubstring
  parameters:
    - {name: s, type: string}
  returns: int
generated: {count: 20, seed: 1}
traps:
  start-moves-back:
    solutions: [wrong_answer/start_moves_back.py]
    explanation: >-
      You jump to just after a character's last copy, even when that copy is already behind the
      start. The start then moves back, and lets an old repeat in again. Move it only forwards.
  starts-afresh:
    solutions: [wrong_answer/starts_afresh.py]
    explanation: >-
      At a repeat you throw the whole substring away. The characters after the earlier copy are
      still all different, and the longest substring may begin with them. Keep them.
  counts-distinct:
    solutions: [wrong_answer/counts_distinct.py]
    explanation: >-
      You count the different characters of the whole text. Those of a substring must also stand
      next to each other.
  misses-the-last:
    solutions: [wrong_answer/misses_last.py]
    explanation: >-
      You measure a substring only when a repeat ends it, so you miss one that runs to the end of
      the text. Measure after every character.
  drops-only-one:
    solutions: [wrong_answer/drops_one.py]
    explanation: >-
      At a repeat you drop just one character from the left, which may not be the earlier copy. Keep
      dropping until that copy has gone: use `while`, not `if`.
  tries-every-substring:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows at least with the square of the length, as it does when every substring is
      tested. A substring with a repeat stays bad however it grows, so move its start instead.
hints:
  - >-
    Suppose that you know the longest good substring that ends at one place. What can the next
    character do to it?
  - >-
    If the new character is in it already, which characters must go, and which can stay?
  - >-
    Remember where you last saw each character. Take care when that place is before the start of
    your substring.
editorial:
  insight: |
    **The start never has to move back.** Keep the longest substring without a repeat that ends at
    the current character. A new character can clash only with its own last copy, so at worst the
    start jumps to just after that.
  pattern: |
    **A sliding window.** When every part of a good substring is good too, move the right end one
    step at a time, and the left end only as far as it must. Both ends pass each place once.
  walkthrough:
    title: The window after each character
    input: s = "settles"
    answer: 4
    text: |
      | Place | Character | Last seen at | Start | Window |
      | :-- | :-- | :-- | :-- | :-- |
      | 0 | s | | 0 | s |
      | 1 | e | | 0 | se |
      | 2 | t | | 0 | set |
      | 3 | t | 2 | 3 | t |
      | 4 | l | | 3 | tl |
      | 5 | e | 1, before the start | 3 | tle |
      | 6 | s | 0, before the start | 3 | **tles** |
  approaches:
    - title: Test every substring
      idea: A text of 50,000 characters has over a billion substrings, so this is far too slow.
      steps:
        - For each start and each end, see whether the characters between are all different.
        - Keep the greatest length that passes.
      time: $O(n^3)$, or $O(n^2 a)$ for $a$ possible characters if a test stops at a repeat.
      space: $O(a)$, beside any copy of the substring.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Grow from each start
      idea: |
        A repeat must come within $a + 1$ characters, and $a$ is 95 here. So this passes, though it
        reads the same characters many times.
      steps:
        - From each start, add characters to a set until one is there already.
        - Keep the size of the largest set.
      time: $O(na)$
      space: $O(a)$
    - title: Slide a window
      idea: |
        Old places need not be erased from the map. One that lies before the start is ignored.
      steps:
        - If the character was last seen inside the window, move the start to just after that place.
        - Note the character's new place.
        - Measure the window, and keep the greatest length.
      time: $O(n)$
      space: $O(a)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Which characters can occur?" An array suits ASCII, and a map suits Unicode.
    - >-
      **State what stays true.** "After each step, the window is the longest substring without a
      repeat that ends here."
  traps:
    - title: Moving the start back
      input: s = "noonx"
      answer: 3
      text: The first `n` has already left the window. Jumping to just after it gives `"oonx"`.
    - title: Starting afresh
      input: s = "xyzxw"
      answer: 4
      text: The second `x` rules out only the first. The answer is `"yzxw"`.
  edge_cases:
    - title: An empty text
      input: s = ""
      answer: 0
      text: The loop never runs, so the best length must start at 0.
  follow_ups:
    - title: At most k different characters
      text: >-
        Keep a count of each character in the window. Drop characters from the left while more than
        $k$ counts are above 0.
  practise_next:
    - title: A window with an allowance
      problem: character-replacement
    - title: The shortest good window
      problem: minimum-window
      text: There, growing makes a window good, and you shrink it while you can.
