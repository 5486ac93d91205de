slug: jump-game
difficulty: medium
topics: [Greedy, Array, Dynamic programming]
link: {title: LeetCode 55, url: "https://leetcode.com/problems/jump-game/"}
also_called: [Reach the Last Index, Can Jump]
signature:
  name: canJump
  parameters:
    - {name: nums, type: "int[]"}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  always-jumps-furthest:
    solutions: [wrong_answer/longest_jump.py]
    explanation: >-
      You follow only the longest jump from each stone. A shorter one may land on a stone that goes
      further, so every stone in range must count.
  uses-unreached-stones:
    solutions: [wrong_answer/unreached_stones.py]
    explanation: >-
      You count jumps from stones that the frog cannot get to. Stop as soon as a stone lies beyond
      the furthest reach so far.
  must-pass-the-end:
    solutions: [wrong_answer/past_the_end.py]
    explanation: >-
      You answer `false` when the frog can get to the last stone but no further. Landing on it is
      enough, even if it holds 0.
  fears-every-zero:
    solutions: [wrong_answer/any_zero.py]
    explanation: >-
      You answer `false` whenever there is a 0 before the last stone. A 0 blocks the way only if no
      earlier stone can jump over it.
  tries-every-jump:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      A stone takes you longer the further it can jump, as it does when each landing is tried. The
      stones in reach have no gaps between them, so keep only the furthest.
hints:
  - If the frog can get to some stone, can it get to the one just before it?
  - The stones in reach form one unbroken stretch from the start. One number describes it.
  - >-
    Walk along the row, and extend the furthest reach from each stone. What does it mean if you walk
    past that reach?
editorial:
  insight: |
    **The stones in reach have no gaps.** A jump that passes over a stone could have stopped on it.
    So one number, the furthest stone in reach, says all that is known about every route so far.
  pattern: |
    **Keep the frontier, not the routes.** When the reachable states always form a range, track its
    end in place of searching them.
  walkthrough:
    title: Extending the reach
    input: nums = [2, 3, 0, 1, 0, 4]
    answer: false
    text: |
      | Stone | In reach? | Jumps as far as | Furthest afterwards |
      | --: | :-- | --: | --: |
      | 0 | Yes | 2 | 2 |
      | 1 | Yes | 4 | 4 |
      | 2 | Yes | 2 | 4 |
      | 3 | Yes | 4 | 4 |
      | 4 | Yes | 4 | 4 |
      | 5 | No | | |
  approaches:
    - title: Search every jump
      idea: |
        Treat the stones as a graph. Each is visited once, but there can be 50 million jumps to look
        at. C++ gets through them in time, and Python does not.
      steps:
        - Start with stone 0 waiting.
        - Take a waiting stone, and add each stone in its range that has not been seen.
        - When none is waiting, ask whether the last stone was seen.
      time: $O(n^2)$, for $n$ stones.
      space: $O(n)$
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: The furthest reach
      idea: |
        The frog never has to choose a jump. Every stone in reach gets its turn to extend the reach.
      steps:
        - Start with a reach of 0, and go through the stones in order.
        - If a stone lies beyond the reach, return `false`.
        - Otherwise raise the reach to `i + nums[i]`, if that is further.
        - If no stone was out of reach, return `true`.
      time: $O(n)$, in one pass.
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Is each number the exact length of the jump, or the most?" With exact lengths
      there would be only one route.
    - >-
      **State the invariant.** "Every stone up to the reach can be landed on, and no stone that I
      have read jumps beyond it."
  traps:
    - title: Always jumping as far as possible
      input: nums = [2, 2, 0, 1]
      answer: true
      text: The long jump lands on the 0. The short one lands on a stone that clears it.
  edge_cases:
    - title: One stone
      input: nums = [0]
      answer: true
      text: The frog starts on the last stone, and does not have to leave it.
  follow_ups:
    - title: The fewest jumps
      text: >-
        The stones that need exactly $k$ jumps also form a range. Count a jump each time you walk
        past the end of one.
  practise_next:
    - title: Another pass that rules out many choices
      problem: gas-station
      text: One failed journey rules out every start along it.
