title: "Graphs: what is connected to what"
summary: Explore each group with a depth-first search, or merge groups as the links arrive.
minutes: 7
text: |
  A graph is things, called **nodes**, and links between them, called **edges**. The first task is to see one. In a grid, the nodes are cells, and the edges join neighbours.

  ## When to think of it

  - The statement speaks of **groups**, **regions** or networks.
  - It asks whether one thing can **reach** another, and not in how few steps.
  - It asks whether the links form a **cycle**.

  ## The template

  List each node's neighbours. Then start a search from every node that no earlier search has reached. Each search covers one group. This gives the sizes of the groups among `n` people, numbered from 0.

  ```python
  def group_sizes(n, friendships):
      friends = [[] for _ in range(n)]
      for a, b in friendships:
          friends[a].append(b)
          friends[b].append(a)
      seen, sizes = set(), []
      for start in range(n):
          if start in seen:
              continue
          seen.add(start)
          stack, size = [start], 0
          while stack:
              size += 1
              for other in friends[stack.pop()]:
                  if other not in seen:
                      seen.add(other)
                      stack.append(other)
          sizes.append(size)
      return sizes
  ```

  With $V$ nodes and $E$ edges, it takes $O(V + E)$ time. The stack makes it go deep first. Recursion does that too, but a large grid can make it very deep.

  ## An example

  Six people have the friendships 0–3, 3–4, 4–0 and 1–5.

  | Start | Seen already? | Reaches |
  | :-: | :-: | :-- |
  | 0 | no | 0, 3, 4 |
  | 1 | no | 1, 5 |
  | 2 | no | 2 |
  | 3, 4, 5 | yes | |

  The sizes are 3, 2 and 1. Without `seen`, the first search would never end.

  ## When edges arrive one at a time

  Searching again after each edge is slow. **Union-find** gives each group a leader, which every member can reach by following `parent`. Begin with `parent = list(range(n))`.

  ```python
  def leader(parent, node):
      while parent[node] != node:
          # Shorten the way for next time.
          parent[node] = parent[parent[node]]
          node = parent[node]
      return node

  def join(parent, a, b):
      parent[leader(parent, a)] = leader(parent, b)
  ```

  Two nodes are connected when they have the same leader. Over many calls, each takes $O(\log n)$ time on average.

  ## The usual mistakes

  - **Storing a two-way edge one way only.**
  - **Searching from one node only.** The graph may be in several pieces.
  - **Stepping off a grid.** In Python, row -1 is no error: it is the last row.
  - **Joining nodes in place of their leaders,** which tears a node from its old group.

  ::: question many-to-few
  A town has one-way streets and three hospitals. You must find every junction from which some hospital can be reached. Which way is both right and fast?

  - [ ] Search from each junction in turn, afresh
    That is right, but each search may cover the whole town, for $O(V(V + E))$ in all.
  - [x] Search once from the hospitals, along the streets reversed
    A junction can reach a hospital just when this search reaches it. Starting from the goals often turns many searches into one.
  - [ ] Join the two ends of each street with union-find
    Union-find knows nothing of direction. It would count a junction that can only be reached *from* a hospital.
  :::
