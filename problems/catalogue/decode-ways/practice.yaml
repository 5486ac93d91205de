slug: decode-ways
difficulty: medium
topics: [Dynamic programming, String]
link: {title: LeetCode 91, url: "https://leetcode.com/problems/decode-ways/"}
also_called: [Count Decodings of a Digit String, Total Decoding Messages]
signature:
  name: numDecodings
  parameters:
    - {name: s, type: string}
  returns: int
generated: {count: 20, seed: 1}
traps:
  zero-alone:
    solutions: [wrong_answer/zero_alone.py]
    explanation: >-
      After the first digit, you let a 0 stand by itself, as if it were a letter. It can only end 10
      or 20. Carry the previous count over only for the digits 1 to 9.
  pair-with-leading-zero:
    solutions: [wrong_answer/pair_with_leading_zero.py]
    explanation: >-
      You read a pair such as `05` as the letter 5. No number is written with a leading zero, so a
      pair must be from 10 to 26.
  misses-late-teens:
    solutions: [wrong_answer/misses_late_teens.py]
    explanation: >-
      You do not read 17, 18 and 19 as letters. The second digit is limited to 6 only after a 2.
      Test the pair's value, from 10 to 26.
  past-the-alphabet:
    solutions: [wrong_answer/past_the_alphabet.py]
    explanation: >-
      You read 27, 28 and 29 as letters, but the alphabet ends at 26. Test the pair's value, not
      just its first digit.
  makes-every-reading:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the number of readings, as it does when a recursion works out the same
      position again and again. Store each position's count the first time.
hints:
  - How many digits can the last letter take up? When is each length allowed?
  - >-
    Once the last letter is chosen, the digits before it are a smaller question of the same kind.
  - >-
    Count the readings of each prefix. Add the count from one digit back if this digit is not 0, and
    the count from two back if the last two make 10 to 26.
editorial:
  insight: |
    **The last letter takes one digit or two.** So a prefix has the readings of the prefix one
    shorter, if its last digit is not 0, plus those of the prefix two shorter, if its last two
    digits make 10 to 26.
  pattern: |
    **Count by the last piece.** Split the ways into cases that cannot overlap, and add the counts
    of the cases that are allowed. A dead end needs no special code: its count is 0.
  walkthrough:
    title: A zero in the middle
    input: s = "21023"
    answer: 2
    text: |
      The empty prefix has one reading, with no letters.

      | Prefix | Last digit alone | Last two as a pair | Readings |
      | :-- | :-- | :-- | --: |
      | 2 | 1 | No pair yet | 1 |
      | 21 | 1 | 1 | 2 |
      | 210 | 0 is no letter | 1 | 1 |
      | 2102 | 1 | 02 is no letter | 1 |
      | 21023 | 1 | 1 | 2 |

      The count falls at the 0, which needs the 1 for itself.
  approaches:
    - title: Make every reading
      idea: |
        Take one digit or two from the front, and recurse. A run of ones branches at every digit.
      steps:
        - At the end of the digits, count one reading. At a 0, count none.
        - Otherwise go on after one digit, and also after two if they make at most 26.
      time: $O(1.62^n)$, for $n$ digits.
      space: $O(n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Keep the last two counts
      idea: |
        Count the readings of each prefix once, from left to right. Each count needs only the two
        before it.
      steps:
        - Start with a count of 1, for the empty prefix.
        - For each digit, take the newer count unless the digit is 0.
        - Add the older count if this digit and the one before make 10 to 26.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask about zeros.** "Is 05 a letter? What if the digits cannot be read at all?"
    - >-
      **Explain the starting 1.** "A letter that uses up the whole prefix is one reading, so the
      empty prefix must count as one."
  traps:
    - title: A pair that starts with 0
      input: s = "207"
      answer: 1
      text: It is 20 and 7. Turning `07` into a number hides its zero, and finds a second reading.
    - title: Testing each digit alone
      input: s = "1928"
      answer: 2
      text: The pair 19 is a letter, but 28 is not.
  edge_cases:
    - title: A stranded zero
      input: s = "14011"
      answer: 0
      text: The count at the zero is 0, and no pair can start there, so all later counts are 0 too.
  follow_ups:
    - title: Smudged digits
      text: >-
        If a mark may be any digit, multiply each of the two counts by the number of letters that
        its one or two places could be.
  practise_next:
    - title: Pieces of any length
      problem: word-break
      text: The last piece is now any word from a list.
