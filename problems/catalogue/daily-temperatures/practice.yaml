slug: daily-temperatures
difficulty: medium
topics: [Stack, Monotonic stack, Array]
link: {title: LeetCode 739, url: "https://leetcode.com/problems/daily-temperatures/"}
also_called: [Next Warmer Day, Days Until Warmer]
signature:
  name: dailyTemperatures
  parameters:
    - {name: temperatures, type: "int[]"}
  returns: int[]
generated: {count: 20, seed: 1}
traps:
  equal-counts-as-warmer:
    solutions: [wrong_answer/equal_is_warmer.py]
    explanation: >-
      You end a wait at a day that is just as warm. Only a strictly warmer day counts, so check what
      your comparison does with equal readings.
  ends-one-wait-a-day:
    solutions: [wrong_answer/pops_once.py]
    explanation: >-
      A warm day ends at most one wait in your answer, but it may end many. Keep going while the
      latest waiting day is colder: that takes a loop, not an `if`.
  day-instead-of-wait:
    solutions: [wrong_answer/returns_day.py]
    explanation: >-
      You return the position of the warmer day. The answer is how far away it is, so subtract the
      position of the day that waits.
  remembers-by-reading:
    solutions: [wrong_answer/keyed_by_reading.py]
    explanation: >-
      Days with the same reading get the same answer from you, as they do when answers are stored
      by temperature. Readings repeat, so store each answer by its day.
  scans-ahead:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Your time grows with the length of the waits, as it does when each day searches the days after
      it. Keep the days that are still waiting, and let each new day settle those that it can.
hints:
  - >-
    Turn the question round. When a new reading arrives, which earlier days is it the answer for?
  - >-
    Write down the days that are still waiting, in order. What do you notice about their readings?
  - >-
    They never rise, so the latest is the coldest. Keep their positions on a stack, and let each new
    day pop all that are colder than itself.
editorial:
  insight: |
    **The days that are still waiting never get warmer from first to last.** If one did, it would
    have ended the wait of the one before. So a new day settles only the latest of them, and a stack
    hands those over in the right order.
  pattern: |
    **A monotonic stack.** When each item asks for the next greater or smaller one, keep the items
    that have no answer yet on a stack. An item gets its answer at the moment it is popped.
  walkthrough:
    title: Who is still waiting
    input: temperatures = [60, 54, 54, 57, 65]
    answer: [4, 2, 1, 1, 0]
    text: |
      | Day | Reading | Waits that end | Days on the stack afterwards |
      | --: | --: | :-- | :-- |
      | 0 | 60 | None | 0 |
      | 1 | 54 | None | 0, 1 |
      | 2 | 54 | None, as 54 is not above 54 | 0, 1, 2 |
      | 3 | 57 | Day 2 after 1, day 1 after 2 | 0, 3 |
      | 4 | 65 | Day 3 after 1, day 0 after 4 | 4 |

      Day 4 is never popped, so it keeps its 0.
  approaches:
    - title: Search ahead from each day
      idea: |
        This is quick while waits are short. But in a long cold spell, every day reads nearly all
        the days after it.
      steps:
        - From each day, step forward until a reading is higher.
        - Record the number of steps, or 0 if the list ends first.
      time: $O(n^2)$
      space: $O(1)$, besides the answer.
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: A stack of waiting days
      idea: |
        Store positions, not readings. A position gives both the reading and the length of the wait.
      steps:
        - Start with every answer 0, and an empty stack.
        - While the day on top is colder than today, pop it. Its answer is today minus that day.
        - Push today, and go on to the next day.
      time: $O(n)$, as each day is pushed once and popped at most once.
      space: $O(n)$, for the stack.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Does an equal reading count? What if no warmer day comes?"
    - >-
      **State the invariant.** "The stack holds the days without an answer, and their readings never
      rise towards the top."
    - >-
      **Defend the nested loop.** "One day may pop many, but there are at most $n$ pops in all."
  traps:
    - title: Popping only once
      input: temperatures = [52, 49, 67]
      answer: [2, 1, 0]
      text: The last day ends both waits. With `if` in place of `while`, the first is left at 0.
  edge_cases:
    - title: Equal readings
      input: temperatures = [44, 44, 45]
      answer: [2, 1, 0]
      text: The second 44 goes on top of the first, and both wait for 45.
  follow_ups:
    - title: No stack
      text: >-
        Go from right to left. If a later day is not warm enough, jump ahead by its own answer, and
        give up if that is 0. This is linear too, and needs no memory but the answer.
  practise_next:
    - title: The nearest lower item on both sides
      problem: largest-rectangle
      text: One pop tells a bar where its rectangle begins and where it ends.
    - title: Items that also expire
      problem: sliding-window-maximum
      text: The same falling order, kept in a queue with two ends.
