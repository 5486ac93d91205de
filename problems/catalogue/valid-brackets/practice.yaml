slug: valid-brackets
difficulty: easy
topics: [Stack, String]
link: {title: LeetCode 20, url: "https://leetcode.com/problems/valid-parentheses/"}
also_called: [Valid Parentheses, Balanced Brackets, Balanced Parentheses]
signature:
  name: isValid
  parameters:
    - {name: s, type: string}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  counts-each-kind:
    solutions: [wrong_answer/counts_each_kind.py, wrong_answer/compares_totals.py]
    explanation: >-
      You check each kind of bracket by itself, so you accept pairs that cross, as in `{(})`. Counts
      forget the order in which the brackets were opened. Keep the open ones on a stack.
  ignores-the-kind:
    solutions: [wrong_answer/ignores_kind.py]
    explanation: >-
      You let any closing bracket close any opening one. Check that it is of the same kind as the
      latest bracket that is still open.
  leaves-brackets-open:
    solutions: [wrong_answer/leaves_open.py]
    explanation: >-
      You accept a text that ends while brackets are still open. After the last character, check
      that none is left.
  expects-a-mirror:
    solutions: [wrong_answer/mirror.py]
    explanation: >-
      You pair the first bracket with the last, and so on inwards. Pairs may also follow one
      another, as in `{}()`. A closing bracket belongs to the latest one that is still open.
  closes-nothing:
    solutions: [run_time_error/empty_stack.py]
    explanation: >-
      Your code crashes when a closing bracket comes while nothing is open. See whether the stack is
      empty before you take from it. If it is, the text is not valid.
hints:
  - Read from the left. When you meet a closing bracket, which opening one must be its partner?
  - >-
    The bracket that was opened last must be closed first. Which structure gives things back in that
    order?
  - >-
    There are three ways to fail: the wrong kind, nothing to close, and something left open at the
    end.
editorial:
  insight: |
    **The last bracket to be opened must be the first to be closed.** Closing any other would make
    two pairs cross. A stack of the open brackets always has that one on top.
  pattern: |
    **Nesting calls for a stack.** When an inner thing must finish before the outer one goes on,
    push what is unfinished, and pop it when its end comes.
  walkthrough:
    title: What is still to be closed
    input: s = "[(){}]"
    answer: true
    text: |
      The stack holds the closing bracket that each open one waits for.

      | Bracket | Action | Stack afterwards, top on the right |
      | :-- | :-- | :-- |
      | `[` | Push | `]` |
      | `(` | Push | `])` |
      | `)` | It is on top, so pop | `]` |
      | `{` | Push | `]}` |
      | `}` | It is on top, so pop | `]` |
      | `]` | It is on top, so pop | Empty |
  approaches:
    - title: Rub out neighbouring pairs
      idea: |
        A valid text has an innermost pair, with nothing between its brackets. This passes at these
        limits, but deep nesting needs a pass for every pair or two.
      steps:
        - Remove every `()`, `[]` and `{}`, and repeat until nothing changes.
        - The text was valid if nothing is left.
      time: $O(n^2)$
      space: $O(n)$
      solutions: [accepted/brute_force.py]
    - title: A stack of awaited brackets
      idea: Push the closing bracket that you expect. The test is then one comparison.
      steps:
        - For an opening bracket, push its partner.
        - For a closing bracket, pop. Fail if the stack was empty, or had another bracket on top.
        - At the end, the text is valid if the stack is empty.
      time: $O(n)$
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Say why counting fails.** "One counter is enough for one kind. With three, I need their
      order too."
    - >-
      **Test each way to fail.** Try a wrong kind, a closing bracket first, and an opening one last.
  traps:
    - title: A counter for each kind
      input: s = "[{]}"
      answer: false
      text: No count goes below 0, and all end at 0, yet the pairs cross.
    - title: Not looking at what is left
      input: s = "[[()"
      answer: false
      text: The only closing bracket is right, but two brackets stay open.
  edge_cases:
    - title: Nothing to close
      input: s = "]["
      answer: false
      text: The stack is empty at the first bracket, so check before you pop.
  follow_ups:
    - title: Point at the fault
      text: Push each bracket's place too. You can then report which one was never closed.
  practise_next:
    - title: A stack of unfinished sums
      problem: reverse-polish
    - title: A stack that knows its minimum
      problem: min-stack
