slug: minimum-window
difficulty: hard
topics: [Sliding window, String, Hash table]
link: {title: LeetCode 76, url: "https://leetcode.com/problems/minimum-window-substring/"}
also_called: [Smallest Window Containing All Characters, Shortest Covering Substring]
signature:
  name: minWindow
  parameters:
    - {name: s, type: string}
    - {name: t, type: string}
  returns: string
generated: {count: 20, seed: 1}
traps:
  ignores-repeats:
    solutions: [wrong_answer/ignores_repeats.py]
    explanation: >-
      You settle for one copy of each letter of `t`. A letter that `t` has twice is needed twice, so
      keep counts, not a set.
  counts-spare-copies:
    solutions: [wrong_answer/counts_spares.py]
    explanation: >-
      You count every letter that occurs in `t` as progress, so spare copies of one letter make up
      for the lack of another. A letter helps only while the window has too few of it.
  stops-at-the-first:
    solutions: [wrong_answer/first_piece.py]
    explanation: >-
      You return the first piece that covers `t`, trimmed from the left. A shorter one may come
      later. Go on to the end of `s`, and keep the shortest.
  misses-the-whole-strip:
    solutions: [wrong_answer/misses_whole.py]
    explanation: >-
      When only the whole of `s` covers `t`, you return nothing. That happens if the best length
      starts at the length of `s`, which no piece can beat. Start it higher.
  compares-boxed-counts:
    solutions: [wrong_answer/boxed_counts.java]
    explanation: >-
      You find no piece when a letter is needed 128 times or more. In Java, `==` on two `Integer`
      objects compares their identity, which works only up to 127. Use `equals`, or an `int[]`.
  tries-every-start:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the square of the length, as it does when you read on afresh from every
      start. A later start never has an earlier end, so keep the end and the counts as they are.
hints:
  - >-
    Find the first piece that starts at the left end and covers `t`. If you move its start to the
    right, can its end ever move to the left?
  - >-
    Grow a window until it covers `t`. Then shrink it from the left while it still does, and repeat.
  - >-
    Keep how many more of each letter the window needs, which may be negative. One more number, the
    total still missing, tells you at once whether it covers `t`.
editorial:
  insight: |
    **Grow until the window covers `t`, then shrink until it does not.** A later start can only need
    a later end, so both ends move one way. A count of the missing letters makes each test one step.
  pattern: |
    **The shortest good window.** When anything that contains a good window is good too, measure
    while you shrink. For the longest good window it is the reverse: shrink while it is bad, and
    measure afterwards.
  walkthrough:
    title: Grow, then shrink
    input: s = "xaxxabbaxxa", t = "aab"
    answer: '"abba"'
    text: |
      After each row, the window drops one more letter, and must grow again.

      | Grown until it covers `t` | Shrunk as far as it can be | Best so far |
      | :-- | :-- | :-- |
      | xaxxab | axxab | axxab |
      | xxabba | abba | abba |
      | bbaxxa | baxxa | abba |
  approaches:
    - title: Read on from every start
      idea: If a needed letter comes only at the end, every start reads all the way to it.
      steps:
        - From each start, tick off the letters of `t` until none is missing.
        - Keep the shortest piece.
      time: $O(m^2 + n)$, where `s` has $m$ letters and `t` has $n$.
      space: $O(1)$, for 52 counts.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Slide a window
      idea: |
        For each letter, keep how many more the window needs. A negative number means spare copies.
        The total that is missing changes only when a letter that is not spare comes or goes.
      steps:
        - Add the next letter. If it was needed, one fewer is missing.
        - While none is missing, note the window if it is the shortest, and drop its first letter.
        - If the dropped letter was not spare, one is missing again.
        - At the end, cut out the best window.
      time: $O(m + n)$, as each letter enters the window once and leaves at most once.
      space: $O(1)$, beside the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can `t` repeat a letter? Does the case matter? What if nothing covers it?"
    - >-
      **Explain the nested loop.** "The left end moves at most $m$ times in all, so it is linear."
    - >-
      **Keep places, not text.** "I cut the piece out once, as copying it each time can be
      quadratic."
  traps:
    - title: Counting spare copies
      input: s = "eeeexg", t = "eeg"
      answer: '"eexg"'
      text: The piece `"eee"` has three letters that occur in `t`, but it lacks the `g`.
  edge_cases:
    - title: The whole strip
      input: s = "garden", t = "ng"
      answer: '"garden"'
      text: Start the best length above that of `s`, so that this differs from finding nothing.
  follow_ups:
    - title: The letters must come in order
      text: >-
        Counts no longer suffice. For each prefix of `t`, keep the latest start from which it can be
        spelt so far. That takes $O(mn)$ time.
  practise_next:
    - title: A window of fixed length
      problem: sliding-window-maximum
      text: A count is easy to undo when an item leaves. A maximum is not.
