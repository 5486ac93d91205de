slug: valid-palindrome
difficulty: easy
topics: [Two pointers, String]
link: {title: LeetCode 125, url: "https://leetcode.com/problems/valid-palindrome/"}
also_called: [Is Palindrome, Palindrome Sentence, Palindromic Phrase]
signature:
  name: isPalindrome
  parameters:
    - {name: s, type: string}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  drops-digits:
    solutions: [wrong_answer/drops_digits.py]
    explanation: >-
      You ignore digits, so `"1a2"` passes as a palindrome. Keep both letters and digits.
  minds-case:
    solutions: [wrong_answer/minds_case.py]
    explanation: >-
      You treat a capital and its small letter as different. Convert both to one case before you
      compare. A method such as `lower` returns a new string, so use its result.
  keeps-underscores:
    solutions: [wrong_answer/keeps_underscores.py]
    explanation: >-
      You compare underscores as if they were letters. In a regular expression, `\w` includes the
      underscore. Write `[a-zA-Z0-9]` instead.
  keeps-punctuation:
    solutions: [wrong_answer/keeps_punctuation.py]
    explanation: >-
      You ignore spaces, but still compare punctuation. Test for what counts, which is a letter or
      a digit, and skip everything else.
  runs-off-the-end:
    solutions: [run_time_error/runs_off_the_end.py]
    explanation: >-
      Your code crashes on a phrase with no letters or digits. A loop that skips characters must
      also stop when the two positions meet.
hints:
  - Which two characters must be equal first? And which two after that?
  - >-
    A cleaned copy can be compared with its reverse. To need no copy, keep a position at each end,
    and step over whatever does not count.
editorial:
  insight: |
    **Compare from both ends, and step over the rest.** The first character that counts must match
    the last. If it does, what lies between them is the same question on a shorter phrase.
  pattern: |
    **Two pointers that meet.** When items pair off from the two ends, two positions can replace a
    reversed copy.
  walkthrough:
    title: One move a step
    input: s = "No, on!"
    answer: true
    text: |
      | Left | Right | Move |
      | :-- | :-- | :-- |
      | `N` at 0 | `!` at 6 | Skip on the right |
      | `N` at 0 | `n` at 5 | A match, so move both |
      | `o` at 1 | `o` at 4 | A match, so move both |
      | `,` at 2 | space at 3 | Skip on the left |

      Both are now at 3, and no pair has differed.
  approaches:
    - title: Clean and reverse
      idea: This follows the definition, and passes. Its only cost is the copy.
      steps:
        - Collect the letters and digits, in lower case.
        - Compare the result with its reverse.
      time: $O(n)$
      space: $O(n)$
      solutions: [accepted/brute_force.py]
    - title: Two pointers
      idea: |
        With one move in each turn of the loop, its condition is the only bounds check needed.
      steps:
        - Start at the first character and the last.
        - If either is not a letter or digit, move that pointer inwards.
        - Otherwise compare them in lower case. Return false if they differ, or move both.
        - Return true when the pointers meet or cross.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do digits count? Is it only ASCII? What if nothing is left to compare?"
    - >-
      **Offer both.** "Cleaning a copy is simplest. Two pointers need no extra memory, and stop at
      the first difference."
  traps:
    - title: Codes that are 32 apart
      input: s = "2R"
      answer: false
      text: The codes of `r` and `R` differ by 32, but so do those of `R` and `2`.
  edge_cases:
    - title: Nothing counts
      input: s = "..."
      answer: true
      text: An inner loop that skips without checking its bounds runs off the end here.
  follow_ups:
    - title: One deletion allowed
      text: >-
        At the first difference, try dropping the left character, and then the right. One of the
        two remainders must be a palindrome.
  practise_next:
    - title: Pointers that choose which moves
      problem: two-sum-sorted
      text: A comparison decides which end to give up.
