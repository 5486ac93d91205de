slug: reverse-polish
difficulty: medium
topics: [Stack, Array, Maths]
link: {title: LeetCode 150, url: "https://leetcode.com/problems/evaluate-reverse-polish-notation/"}
also_called: [Evaluate Reverse Polish Notation, Evaluate a Postfix Expression, RPN Calculator]
signature:
  name: evalRPN
  parameters:
    - {name: tokens, type: "string[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  rounds-down:
    solutions: [rejected/rounds_down.py]
    explanation: >-
      You round a negative quotient down, as Python's `//` and JavaScript's `Math.floor` do. It must
      go towards zero. Use `int(left / right)` or `Math.trunc`.
  swaps-the-operands:
    solutions: [rejected/swaps_operands.py]
    explanation: >-
      You subtract and divide the wrong way round. The value that comes off a stack first is the
      right operand, and the second is the left.
  keeps-the-fraction:
    solutions: [rejected/keeps_fraction.py]
    explanation: >-
      You carry a division's fraction into later steps, and drop it only at the end. Drop it at each
      division.
  negative-is-no-number:
    solutions: [run_time_error/digits_only.py]
    explanation: >-
      Your code crashes on negative numbers, as it does if they are taken for operators. A test for
      digits refuses `"-3"`. Ask whether the whole token is one of the four operators instead.
hints:
  - Read from the left. When you reach an operator, which two values does it work on?
  - >-
    It takes the two latest values that have not been used, and its result is then the latest. Which
    structure keeps them in that order?
  - >-
    Use a stack. Take care over which operand comes off first, and over how your language divides
    negative numbers.
editorial:
  insight: |
    **An operator works on the two latest values that are still unused.** Its result takes their
    place. So a stack of the unused values is all that you need, with no rules of precedence.
  pattern: |
    **A stack of results.** When the parts of something come before the step that joins them, push
    each part's result. Each joining step pops its parts, and pushes one result.
  walkthrough:
    title: The stack after each token
    input: tokens = ["5", "2", "9", "-", "3", "/", "*"]
    answer: -10
    text: |
      | Token | Works out | Stack, top on the right |
      | :-- | :-- | :-- |
      | `5` | | 5 |
      | `2` | | 5, 2 |
      | `9` | | 5, 2, 9 |
      | `-` | 2 − 9 | 5, -7 |
      | `3` | | 5, -7, 3 |
      | `/` | -7 ÷ 3, towards zero | 5, -2 |
      | `*` | 5 × -2 | -10 |
  approaches:
    - title: Rewrite the list
      idea: |
        The first operator always has two plain numbers before it. But each search starts from the
        front again, and reads all the numbers that are waiting. That is slow, even at these limits.
      steps:
        - Find the first operator.
        - Replace it and the two numbers before it with their result.
        - Repeat until one number is left.
      time: $O(n^2)$
      space: $O(n)$
      solutions: [brute_force/brute_force.py]
    - title: A stack of values
      idea: |
        Java and C++ divide integers towards zero already. In Python and JavaScript, divide as
        floating-point numbers and drop the fraction, which gives the right result for 32 bits.
      steps:
        - Push each number.
        - For an operator, pop the right operand and then the left, and push the result.
        - At the end, return the one value that is left.
      time: $O(n)$
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "How does division round? Is the expression always well formed?"
    - >-
      **Name the operands.** Pop them on separate lines. In C++, the two sides of a subtraction may
      be worked out in either order.
  traps:
    - title: Rounding down
      input: tokens = ["-11", "4", "/"]
      answer: -2
      text: Python's `-11 // 4` is -3.
    - title: Keeping the fraction
      input: tokens = ["9", "2", "/", "10", "*"]
      answer: 40
      text: The quotient is 4 before it is multiplied, not 4.5.
  edge_cases:
    - title: One negative number
      input: tokens = ["-200"]
      answer: -200
      text: It starts like an operator, and must still be turned from text into a number.
  follow_ups:
    - title: Ordinary notation
      text: >-
        Keep a second stack, of operators. Before you push one, apply those on top that bind at
        least as tightly. A closing bracket applies all back to its opening one.
  practise_next:
    - title: A stack of unanswered questions
      problem: daily-temperatures
      text: There, one item may settle many that are waiting.
