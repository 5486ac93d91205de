slug: cheapest-flights
difficulty: medium
topics: [Shortest path, Graph, Dynamic programming]
link:
  title: LeetCode 787
  url: "https://leetcode.com/problems/cheapest-flights-within-k-stops/"
also_called: [Cheapest Flights Within K Stops, Shortest Path with at Most K Edges, Bellman-Ford]
signature:
  name: findCheapestPrice
  parameters:
    - {name: n, type: int}
    - {name: flights, type: "int[][]"}
    - {name: src, type: int}
    - {name: dst, type: int}
    - {name: k, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  one-flight-short:
    solutions: [wrong_answer/k_flights.py]
    explanation: >-
      You allow only `k` flights. Stops lie between flights, so `k` stops allow `k + 1`.
  chains-within-a-round:
    solutions: [wrong_answer/one_table.py]
    explanation: >-
      Your trips can have too many stops, depending on the order of the flights. That happens when a
      round reads prices that it has just written. Read from the last round's table, and write to a
      copy.
  one-visit-a-city:
    solutions: [wrong_answer/settles_cities.py]
    explanation: >-
      You keep only the cheapest way to each city, but that one may have used up the stops. A dearer
      way with fewer stops must be followed too. Keep a price for each city and number of flights.
  uses-every-stop:
    solutions: [wrong_answer/exactly_k_stops.py]
    explanation: >-
      You find only trips with exactly `k` stops. Fewer are allowed, so start each round from a copy
      of the last round's prices.
  infinity-overflows:
    solutions: [wrong_answer/infinity_overflows.py]
    explanation: >-
      You return a huge negative price, as when a fare is added to the largest `int`. Skip flights
      from cities that you have not reached, or use a smaller infinity, such as 1,000,000,000.
  tries-every-trip:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time explodes as cities are added, as it does when every trip is followed separately. Of
      the trips that reach a city with the same number of flights, keep only the cheapest.
drawing: {name: graph, nodes: n, directed: true, start: src, goal: dst, route: false}
hints:
  - >-
    The cheapest way to a city in the middle may not be part of the answer. What else matters about
    how you got there?
  - >-
    Suppose that you know the lowest price of every city with at most two flights. How would you get
    the prices with at most three?
  - >-
    Make `k + 1` passes over the flights. In each, read the prices of the pass before and write to a
    copy, so that no trip gains two flights at once.
editorial:
  insight: |
    **Allow one more flight each round.** A trip of at most $i$ flights either has at most $i - 1$,
    or is such a trip with one flight added. So each round's lowest prices follow from the last
    round's, and round $k + 1$ has the answer.
  pattern: |
    **Bellman-Ford, cut short.** When a route may have only so many edges, make that number part of
    the state. One best price for each node is no longer enough.
  walkthrough:
    title: Two rounds for one stop
    input: |
      n = 4, flights = [[0, 1, 2], [1, 2, 2], [0, 2, 7], [2, 3, 3]], src = 0, dst = 3, k = 1
    answer: 10
    text: |
      | Flights allowed | City 0 | City 1 | City 2 | City 3 |
      | :-- | --: | --: | --: | --: |
      | 0 | 0 | ∞ | ∞ | ∞ |
      | 1 | 0 | 2 | 7 | ∞ |
      | 2 | 0 | 2 | 4 | **10** |

      In the last round, city 2 falls to 4. City 3 must still use the 7 from the row above, since
      the 4 has already taken two flights.
  approaches:
    - title: Try every trip
      idea: |
        A best trip never visits a city twice. Even so, each city can double the number of trips,
        or worse, which is far too slow.
      steps:
        - From the current city, follow each flight to a city that the trip has not visited.
        - End a trip at `dst`, or when it has no flights left. Keep the lowest price.
      time: $O(n^{k+1})$
      space: $O(n + m)$, for $m$ flights.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: One round a flight
      idea: |
        Only the last round's prices are needed, so two tables are enough.
      steps:
        - Give `src` the price 0, and every other city infinity.
        - Copy the table. For each flight, offer its end the old price of its start plus the fare.
        - Do that `k + 1` times, and read the price of `dst`.
      time: $O((k + 1)(n + m))$
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Pin down the count.** "So $k$ stops means $k + 1$ flights, and fewer are fine?"
    - >-
      **Say why plain Dijkstra fails.** "It settles a city at its lowest price, even if that way has
      used up the stops."
    - >-
      **State the invariant.** "After round $i$, each price is the best with at most $i$ flights."
  traps:
    - title: Updating one table in place
      input: n = 3, flights = [[0, 1, 6], [1, 2, 6]], src = 0, dst = 2, k = 0
      answer: -1
      text: The second flight reads the price that the first has just written, and so finds 12.
  edge_cases:
    - title: More stops than you need
      input: n = 3, flights = [[0, 2, 8]], src = 0, dst = 2, k = 2
      answer: 8
      text: The copy carries the price through the later rounds.
  follow_ups:
    - title: With a heap
      text: >-
        Dijkstra's algorithm works on pairs of a city and a number of flights. Skip an entry if its
        city has already left the heap with no more flights.
  practise_next:
    - title: Another search with more in its state
      problem: keys-and-doors
      text: A cell may be worth a second visit, with other keys in hand.
