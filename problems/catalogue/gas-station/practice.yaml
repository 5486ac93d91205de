slug: gas-station
difficulty: medium
topics: [Greedy, Array]
link: {title: LeetCode 134, url: "https://leetcode.com/problems/gas-station/"}
also_called: [Circular Tour, Petrol Pump Tour, Can Complete Circuit]
signature:
  name: canCompleteCircuit
  parameters:
    - {name: gas, type: "int[]"}
    - {name: cost, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  stops-at-the-end:
    solutions: [wrong_answer/stops_at_the_end.py]
    explanation: >-
      You accept a start that gets to the end of the lists, even if it cannot finish the ring. Check
      also that the total fuel covers the total cost.
  needs-spare-fuel:
    solutions: [wrong_answer/needs_spare_fuel.py]
    explanation: >-
      You return -1 when the total fuel equals the total cost. The van may arrive with an empty
      tank, so only a negative amount is a failure.
  picks-largest-gain:
    solutions: [wrong_answer/largest_gain.py]
    explanation: >-
      You start where the fuel exceeds the cost by the most. A long stretch may follow that needs
      the gains of several stations. Follow the tank along the road.
  picks-first-gain:
    solutions: [wrong_answer/first_gain.py]
    explanation: >-
      You start at the first station whose fuel covers its own stretch. The van may still run dry
      later. Keep driving, and move the start each time that it does.
  tries-every-start:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      You are slow when journeys fail late, as happens when each start is driven afresh. A failed
      journey rules out every station that it passed, so go on from the one after.
hints:
  - What do the totals of the two lists tell you?
  - >-
    A journey from station `a` runs dry just after station `b`. Could a start between them do
    better?
  - >-
    It could not, so try `b + 1` next. If there is enough fuel in all, the start that is left after
    one pass works.
editorial:
  insight: |
    **A failed journey rules out every station on it.** The van came to each with at least an empty
    tank, so starting there is no better. The next start worth trying is just after the failure.

    The start that survives lies where the running total of fuel less cost is lowest. From there the
    total never falls lower before the end of the lists. If the whole ring has enough fuel, it does
    not on the second lap either, so the tank is never negative.
  pattern: |
    **Let one failure rule out many candidates.** Before you retry from the next position, ask what
    the last attempt has proved about the positions that it passed.
  walkthrough:
    title: Moving the start
    input: gas = [4, 1, 5, 3, 2], cost = [2, 6, 2, 1, 3]
    answer: 2
    text: |
      | Station | Gain | Tank | Start afterwards | Total |
      | --: | --: | :-- | --: | --: |
      | 0 | 2 | 2 | 0 | 2 |
      | 1 | -5 | -3, so reset to 0 | 2 | -3 |
      | 2 | 3 | 3 | 2 | 0 |
      | 3 | 2 | 5 | 2 | 2 |
      | 4 | -1 | 4 | 2 | 1 |

      The 4 litres in the tank cover the 3 that stations 0 and 1 lack.
  approaches:
    - title: Drive from every station
      idea: |
        This is quick if wrong starts fail early. It is too slow if they all fail far down the road.
      steps:
        - From each start, drive on until the tank is negative or the ring is complete.
        - Return the start that completes it, or -1.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Skip past each failure
      idea: |
        Keep two sums. The tank says which start is still possible, and the total says whether any
        start works.
      steps:
        - Add each station's fuel less its cost to both sums.
        - When the tank is negative, empty it and move the start to the next station.
        - Return the start, or -1 if the total is negative.
      time: $O(n)$, in one pass.
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Is the tank unlimited? Can several starts work?"
    - >-
      **Prove both halves.** "The starts that I skip cannot work. The one that is left does, as its
      spare fuel covers what the earlier stations lack."
  traps:
    - title: Starting at the largest gain
      input: gas = [4, 0, 2, 2], cost = [1, 5, 1, 1]
      answer: 2
      text: Station 0 gains 3 litres, but the stretch after station 1 needs all the gains together.
  edge_cases:
    - title: Nothing to spare
      input: gas = [1, 4], cost = [3, 2]
      answer: 1
      text: The van gets back with an empty tank, which is allowed.
  practise_next:
    - title: The same restart
      problem: maximum-subarray
      text: There too, a negative running sum is never worth carrying forward.
