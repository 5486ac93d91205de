slug: k-closest-points
difficulty: medium
topics: [Heap, Array, Sorting, Maths]
link: {title: LeetCode 973, url: "https://leetcode.com/problems/k-closest-points-to-origin/"}
also_called: [K Closest Points to Origin, K Nearest Points]
signature:
  name: kClosest
  parameters:
    - {name: points, type: "int[][]"}
    - {name: k, type: int}
  returns: int[][]
compare: any_order
generated: {count: 20, seed: 1}
traps:
  measures-along-the-axes:
    solutions: [wrong_answer/along_the_axes.py]
    explanation: >-
      You rank points by $|x| + |y|$, which is the distance along the axes. In a straight line,
      `[4, 4]` is closer than `[0, 7]`. Compare $x^2 + y^2$.
  rounds-the-distance:
    solutions: [wrong_answer/whole_distances.py]
    explanation: >-
      You treat distances with the same whole part as equal, as when a square root is stored in an
      integer. Leave the root out: squared distances are exact, and have the same order.
  one-point-a-distance:
    solutions: [wrong_answer/keyed_by_distance.py]
    explanation: >-
      Of several points that are equally far, you keep only one, as a map from distance to point
      does. Store each distance together with its point.
  keeps-the-furthest:
    solutions: [wrong_answer/keeps_furthest.py]
    explanation: >-
      You return the `k` furthest points. A heap that is held to `k` items throws out its top, so
      the furthest point must be on top. Check the direction of your comparison.
  one-pass-a-point:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Your time grows with `k` times the number of points, as it does when each choice needs a new
      search of the list. Sort once, or keep the candidates in a heap.
hints:
  - Do you need the distances themselves, or only their order?
  - >-
    Go through the points, keeping the `k` closest so far. When you have one too many, which must
    go?
  - >-
    The furthest goes, so keep them in a max-heap, ordered by $x^2 + y^2$.
editorial:
  insight: |
    **Keep the `k` closest so far, with the furthest of them on top.** That is the only one that a
    new point can push out. Rank by $x^2 + y^2$: it has the same order as the distance, and is a
    whole number, so nothing is rounded.
  pattern: |
    **A heap of the best `k`.** Give each item a score, and put the worst kept item on top. For the
    smallest scores, that is a max-heap.
  walkthrough:
    title: Keeping the two closest
    input: points = [[4, 2], [-1, 6], [1, 1], [0, -5]], k = 2
    answer: [[4, 2], [1, 1]]
    text: |
      | Point | $x^2 + y^2$ | Thrown out | Kept, the furthest first |
      | :-- | --: | :-- | :-- |
      | `[4, 2]` | 20 | Nothing | 20 |
      | `[-1, 6]` | 37 | Nothing | 37, 20 |
      | `[1, 1]` | 2 | 37 | 20, 2 |
      | `[0, -5]` | 25 | 25, the new point itself | 20, 2 |
  approaches:
    - title: Take the closest again and again
      idea: |
        Each choice reads all the points that are left, and nearly all may be wanted.
      steps:
        - Find the closest point, and move it from the list to the answer.
        - Do so `k` times.
      time: $O(nk)$
      space: $O(k)$, if the list may be changed.
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: Sort by distance
      idea: |
        This is short and it passes, but it also orders the points that are not wanted.
      steps:
        - Sort the points by $x^2 + y^2$, and return the first `k`.
      time: $O(n \log n)$
      space: Up to $O(n)$, depending on the sort.
    - title: A max-heap of the closest so far
      idea: |
        A point that is thrown out has `k` others that are at least as close, so it is never needed
        again. In Python, negating the scores makes a min-heap act as a max-heap.
      steps:
        - Push each point on a heap that has the largest squared distance on top.
        - Whenever the heap has more than `k` points, pop one.
        - Return the points that are left.
      time: $O(n \log k)$
      space: $O(k)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "How are ties broken? Must the answer be in order? Can points repeat?"
    - >-
      **Drop the root.** "Squaring keeps the order of distances. The largest square is
      $2 \times 10^8$, which fits in 32 bits."
    - >-
      **Say when the heap wins.** "If `k` is small or the points come as a stream, I hold only `k`
      of them."
  traps:
    - title: Adding the coordinates
      input: points = [[0, 5], [3, 3]], k = 1
      answer: [[3, 3]]
      text: The sums are 5 and 6, but the squared distances are 25 and 18.
  edge_cases:
    - title: Ties among the chosen
      input: points = [[1, 2], [9, 0], [-2, 1]], k = 2
      answer: [[1, 2], [-2, 1]]
      text: Both have the score 5. Only a tie across the cut is ruled out.
  follow_ups:
    - title: Linear time on average
      text: >-
        Quickselect moves the `k` closest to the front without ordering them. C++ has it as
        `nth_element`.
  practise_next:
    - title: Rank by a count
      problem: top-k-frequent
    - title: One candidate from each list
      problem: merge-k-lists
