title: "Weighted graphs: cheapest first"
summary: Swap the queue for a heap, and breadth-first search becomes Dijkstra's algorithm.
minutes: 7
text: |
  When edges differ in cost, the route with the fewest edges may not be the cheapest. So explore in order of *cost so far*. If no cost is negative, the cheapest offer that is waiting cannot be beaten: any other route costs as much already, and has further to go.

  ## When to think of it

  Edges have **prices, times or lengths**. What is asked decides the method.

  | Asked for | Method |
  | :-- | :-- |
  | The cheapest routes from one start | Dijkstra's, below |
  | The same, with negative costs or a limit on edges | Bellman-Ford |
  | The cheapest edges that connect everything | Prim's or Kruskal's |

  ## The template

  `roads[node]` lists pairs of a neighbour and a cost. The heap holds offers, and the first to come out for a node is its true cost.

  ```python
  import heapq

  def cheapest_from(start, roads):
      settled = {}
      offers = [(0, start)]
      while offers:
          cost, node = heapq.heappop(offers)
          if node in settled:
              continue  # it had a better offer
          settled[node] = cost
          for other, price in roads.get(node, []):
              if other not in settled:
                  offer = (cost + price, other)
                  heapq.heappush(offers, offer)
      return settled
  ```

  With $E$ edges, it takes $O(E \log E)$ time. A node that cannot be reached is missing from the result.

  ## An example

  The one-way roads are A → B for 7, A → C for 2, C → B for 3, C → D for 8, and B → D for 1.

  | Comes out | Is | New offers |
  | :-- | :-- | :-- |
  | A for 0 | settled | B for 7, C for 2 |
  | C for 2 | settled | B for 5, D for 10 |
  | B for 5 | settled | D for 6 |
  | D for 6 | settled | |
  | B for 7 | skipped | |
  | D for 10 | skipped | |

  The cheapest way to D has three roads, though there are ways with two.

  ## The other methods

  **Bellman-Ford** works in rounds. Each tries every edge, to see whether it improves the cost of its far end. If a round reads only the costs of the round before, then after $k$ rounds you have the cheapest routes of at most $k$ edges.

  **Prim's** is the template with one change: offer `price` alone, in place of `cost + price`. On two-way roads, it grows a network by the cheapest edge to a new node. **Kruskal's** takes the edges from cheapest to dearest, and uses union-find to skip those whose ends are connected already.

  ## The usual mistakes

  - **The node first in the tuple.** The heap then sorts by name, and not by cost.
  - **Not skipping old offers.** Here they would overwrite the right cost.
  - **Negative costs.** A settled node could then be reached more cheaply later.

  ::: question settle-early
  In breadth-first search, you mark a node as it *joins* the queue. Suppose that you did so here, and kept each node's first offer. What would B cost in the example?

  - [x] 7
    A offers 7 first, and C's offer of 5 would be ignored. With unequal costs, a node is certain only when it *leaves* the heap.
  - [ ] 5
    That is the true cost, by way of C. But it is B's second offer.
  - [ ] 3
    That is the road from C to B alone. An offer includes the cost of getting to C.
  :::
