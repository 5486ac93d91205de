slug: most-water
difficulty: medium
topics: [Two pointers, Array, Greedy]
link: {title: LeetCode 11, url: "https://leetcode.com/problems/container-with-most-water/"}
also_called: [Max Water Container, Max Area]
signature:
  name: maxArea
  parameters:
    - {name: height, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  drops-the-taller:
    solutions: [wrong_answer/drops_taller.py]
    explanation: >-
      You give up the taller of the two walls. The shorter one then still caps the water, and the
      gap is narrower, so the area cannot grow. Give up the shorter wall.
  looks-one-ahead:
    solutions: [wrong_answer/looks_ahead.py]
    explanation: >-
      You step towards whichever next wall is taller, and so can give up a wall of the best pair.
      Compare the two walls that you hold now. Only the shorter is sure to be of no more use.
  counts-walls-not-gaps:
    solutions: [wrong_answer/width_plus_one.py]
    explanation: >-
      Your gaps are one unit too wide. The walls have no thickness, so neighbours are 1 apart, and
      the width is `right - left`.
  picks-the-tallest:
    solutions: [wrong_answer/two_tallest.py]
    explanation: >-
      You return what the two tallest walls hold. Width counts as much as height, so shorter walls
      that are further apart can hold more.
  tries-every-pair:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the square of the number of walls, as it does when every pair is tried.
      Start with the widest pair, and find a wall that you can rule out at each step.
hints:
  - Start with the widest pair. What must a narrower pair have, to hold more?
  - >-
    Look at the shorter of the two outer walls. Could it hold more with any other partner?
  - >-
    It could not, so drop it. What remains is the same problem with one wall fewer.
editorial:
  insight: |
    **The shorter outer wall has already done its best.** With any other partner its gap is
    narrower, and the water is no higher. So note its area, drop it, and look at the new outer pair.
  pattern: |
    **Two pointers from the ends.** When you want the best pair, ask whether one comparison can rule
    out every pair that uses one of the two ends. Here that holds although nothing is sorted.
  walkthrough:
    title: One wall goes at each step
    input: height = [2, 7, 3, 8, 5, 1]
    answer: 15
    text: |
      | Left, right | Heights | Area | Dropped |
      | :-- | :-- | :-- | :-- |
      | 0, 5 | 2, 1 | 5 × 1 = 5 | Right |
      | 0, 4 | 2, 5 | 4 × 2 = 8 | Left |
      | 1, 4 | 7, 5 | 3 × 5 = **15** | Right |
      | 1, 3 | 7, 8 | 2 × 7 = 14 | Left |
      | 2, 3 | 3, 8 | 1 × 3 = 3 | Left |
  approaches:
    - title: Try every pair
      idea: This follows the statement, but 100,000 walls make five billion pairs.
      steps:
        - Work out the area of each wall with each later one.
        - Keep the largest.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Close in from both ends
      idea: |
        Every pair that could still beat the best so far lies between the two pointers. If the two
        walls are equally tall, the argument holds for both, so either may go.
      steps:
        - Put a pointer at each end.
        - Work out their area, and keep it if it is the largest so far.
        - Move the pointer at the shorter wall one step inwards. Repeat until they meet.
      time: $O(n)$, as each step drops a wall.
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do the walls in between take up room?" Here they do not.
    - >-
      **Prove the step.** "Each pair that I skip uses the shorter wall with a narrower gap, so it
      holds no more than the pair that I have just measured."
    - >-
      **Check the range.** "The area is below 10,000 × 100,000, so it fits in 32 bits."
  traps:
    - title: Stepping towards the taller neighbour
      input: height = [8, 9, 1, 1, 8, 1, 2]
      answer: 32
      text: The 9 tempts you to drop the first wall, which belongs to the best pair.
    - title: Stopping when the area shrinks
      input: height = [3, 1, 1, 20, 1, 20, 1, 1, 3]
      answer: 40
      text: The outer pair holds 24. The next pairs hold far less, until the two of height 20.
  edge_cases:
    - title: Only one wall with any height
      input: height = [0, 8, 0]
      answer: 0
      text: Every pair includes a wall of height 0.
  practise_next:
    - title: Keep all the walls
      problem: trapping-rain-water
      text: The shorter side decides again, now for the water above each place.
    - title: The same argument on sums
      problem: two-sum-sorted
      text: One comparison rules out every pair that uses one of the ends.
