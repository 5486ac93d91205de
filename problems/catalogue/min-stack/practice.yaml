slug: min-stack
difficulty: medium
topics: [Stack, Design]
link: {title: LeetCode 155, url: "https://leetcode.com/problems/min-stack/"}
also_called: [Minimum Stack, Stack With getMin]
signature:
  class: MinStack
  constructor: []
  methods:
    - {name: push, parameters: [{name: val, type: int}], returns: void}
    - {name: pop, parameters: [], returns: void}
    - {name: top, parameters: [], returns: int}
    - {name: getMin, parameters: [], returns: int}
generated: {count: 20, seed: 1}
traps:
  keeps-a-removed-minimum:
    solutions: [wrong_answer/one_minimum.py]
    explanation: >-
      You return the smallest number that was ever pushed, even after it has been removed. One
      variable is not enough: `pop` must bring back the minimum from before that push.
  loses-an-equal-minimum:
    solutions: [rejected/skips_equal.py]
    explanation: >-
      When the minimum is in the stack twice, removing one copy makes you forget both. Record a
      number that equals the minimum too: compare with `<=`, not `<`.
  zero-counts-as-empty:
    solutions: [wrong_answer/zero_is_empty.py]
    explanation: >-
      You take a minimum of 0 for no minimum, so the next number replaces it. Ask whether the stack
      is empty, not whether the minimum is true.
  compares-boxed-numbers:
    solutions: [wrong_answer/boxed_numbers.java]
    explanation: >-
      A minimum outside -128 to 127 stays after it has been removed. In Java, `==` on two `Integer`
      objects compares their identity. Use `equals`, or put one of them in an `int` first.
  difference-overflows:
    solutions: [wrong_answer/difference_overflows.py]
    explanation: >-
      You go wrong when two values are far apart, as happens if their difference is stored in 32
      bits. Use 64 bits, or store the minimum itself.
  searches-the-stack:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      A call takes you longer the more numbers there are, as it does when the stack is searched for
      its minimum. Work the minimum out in `push`, and store it with the number.
hints:
  - One variable can follow the minimum through every `push`. What goes wrong at a `pop`?
  - >-
    After a `pop`, the stack is exactly as it was at some earlier time. Did you know its minimum
    then?
  - Store with each number the smallest of it and all the numbers below it.
editorial:
  insight: |
    **Nothing below a number changes while it is in the stack.** So the minimum from it downwards is
    fixed when it is pushed. Store that beside it, and a `pop` uncovers the earlier minimum.
  pattern: |
    **Store the answer with each state.** When changes are undone in reverse order, keep the result
    after each change. Undoing is then just dropping the last one. A maximum or a sum works too.
  walkthrough:
    title: Each number with its minimum
    input: MinStack(), push(5), push(7), push(3), getMin(), pop(), getMin(), top()
    answer: [null, null, null, null, 3, null, 5, 7]
    text: |
      | Call | Pairs of number and minimum, top on the right | Returns |
      | :-- | :-- | :-- |
      | `push(5)` | (5, 5) | |
      | `push(7)` | (5, 5), (7, 5) | |
      | `push(3)` | (5, 5), (7, 5), (3, 3) | |
      | `getMin()` | (5, 5), (7, 5), (3, 3) | 3 |
      | `pop()` | (5, 5), (7, 5) | |
      | `getMin()` | (5, 5), (7, 5) | 5 |
      | `top()` | (5, 5), (7, 5) | 7 |
  approaches:
    - title: Search when asked
      idea: |
        With 15,000 numbers and as many questions, this takes 225 million steps. C++ gets away with
        that, but Python does not.
      steps:
        - Keep the numbers in a list, with the top at its end.
        - In `getMin`, read them all.
      time: $O(n)$ for `getMin`, and $O(1)$ for the rest.
      space: $O(n)$
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: A stack of pairs
      idea: Each entry has its own minimum, so equal numbers need no special care.
      steps:
        - In `push`, pair the number with the smaller of itself and the top pair's minimum.
        - In `pop`, remove the top pair.
        - In `top` and `getMin`, read one half of the top pair.
      time: $O(1)$ a call, averaged over the growth of the list.
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can the stack be empty when I am asked? Can numbers repeat?"
    - >-
      **Say why there is no heap.** "Only the newest number can leave, so I need only the earlier
      minimums, in order."
  traps:
    - title: Recording only smaller numbers
      input: MinStack(), push(8), push(2), push(2), pop(), getMin()
      answer: [null, null, null, null, null, 2]
      text: If a second stack of minimums has just one 2, the `pop` removes it, and you answer 8.
  edge_cases:
    - title: Emptied and used again
      input: MinStack(), push(1), pop(), push(8), getMin()
      answer: [null, null, null, null, 8]
      text: The first number of an empty stack is its own minimum, whatever came before.
  follow_ups:
    - title: Use less space
      text: >-
        Keep a second stack of only the numbers that were no larger than the minimum when they came.
        Pop it when the number that leaves equals its top.
    - title: A queue with a minimum
      text: >-
        Use two of these stacks. Push onto one and pop from the other. When that is empty, move all
        the numbers across. The minimum is the smaller of the two stacks' minimums.
  practise_next:
    - title: The oldest number leaves
      problem: sliding-window-maximum
    - title: Another class with constant-time calls
      problem: lru-cache
