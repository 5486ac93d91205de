slug: counting-bits
difficulty: easy
topics: [Bit manipulation, Dynamic programming]
link: {title: LeetCode 338, url: "https://leetcode.com/problems/counting-bits/"}
also_called: [Count Set Bits from 0 to N, Population Counts, Hamming Weights]
signature:
  name: countBits
  parameters:
    - {name: n, type: int}
  returns: int[]
generated: {count: 20, seed: 1}
traps:
  stops-before-n:
    solutions: [wrong_answer/stops_before_n.py]
    explanation: >-
      Your list is one entry short. Both 0 and `n` are included, so it has `n + 1` entries.
  only-odd-or-even:
    solutions: [wrong_answer/no_brackets.py]
    explanation: >-
      You give only the last bit of each count. That happens with `a + i & 1`, which means
      `(a + i) & 1`, as addition is done first. Write `a + (i & 1)`.
  power-moves-late:
    solutions: [wrong_answer/late_power.py]
    explanation: >-
      From 2 on, each power of two gets a count that is too high, as when you subtract the power
      before it. Move to the new power before you fill in its entry, which is always 1.
  fails-on-zero:
    solutions: [run_time_error/assumes_one.py]
    explanation: >-
      Your code fails when `n` is 0, as it does if entry 1 is set before the loop. The list then has
      only entry 0, which is the one starting value that you need.
hints:
  - Write 5, 10 and 11 in binary. What do they have in common?
  - Dropping a number's last binary digit leaves a smaller number, whose count you already have.
  - The smaller number is `i >> 1`, and the dropped digit is `i & 1`.
editorial:
  insight: |
    **A number is its half, with one more digit.** Shifting right drops the last binary digit and
    keeps the others. So its count is that of its half, rounded down, plus 1 if it is odd.
  pattern: |
    **Build on a smaller answer.** When you need a result for every number up to $n$, look for a
    cheap step from each number to a smaller one.
  walkthrough:
    title: Each count from an earlier one
    input: n = 7
    answer: [0, 1, 1, 2, 1, 2, 2, 3]
    text: |
      The count for 0 is 0.

      | Number | In binary | Its half | The half's count | Last digit | Count |
      | --: | --: | --: | --: | --: | --: |
      | 1 | 1 | 0 | 0 | 1 | 1 |
      | 2 | 10 | 1 | 1 | 0 | 1 |
      | 3 | 11 | 1 | 1 | 1 | 2 |
      | 4 | 100 | 2 | 1 | 0 | 1 |
      | 5 | 101 | 2 | 1 | 1 | 2 |
      | 6 | 110 | 3 | 2 | 0 | 2 |
      | 7 | 111 | 3 | 2 | 1 | 3 |
  approaches:
    - title: Count each number's digits
      idea: |
        No number has more than 17 binary digits, so this passes. But it counts the same leading
        digits again and again.
      steps:
        - Write each number in binary.
        - Count its ones.
      time: $O(n \log n)$
      space: $O(\log n)$, besides the answer.
      solutions: [accepted/brute_force.py]
    - title: Reuse the half's count
      idea: |
        Another step works as well: `i & (i - 1)` clears the lowest 1 of `i`, so its count is
        exactly one less.
      steps:
        - Make a list of `n + 1` zeros.
        - For each `i` from 1 to `n`, add `i & 1` to the entry for `i >> 1`, and store that at `i`.
      time: $O(n)$, one step an entry.
      space: $O(1)$, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Start simply.** "I could count each number's bits, in logarithmic time each. Reusing earlier
      entries makes that constant."
    - >-
      **Say why the order is safe.** "The half of a positive number is smaller, so its entry is
      already filled in."
  traps:
    - title: Missing brackets
      input: n = 3
      answer: [0, 1, 1, 2]
      text: >-
        `ones[i >> 1] + i & 1` adds first, and then keeps one bit. It gives 0 for the last entry.
  edge_cases:
    - title: Only zero
      input: n = 0
      answer: [0]
      text: There is no entry 1 to set.
  practise_next:
    - title: More with bits
      problem: single-number
      text: Find the number that has no partner, with one integer of memory.
