title: "Heaps: always know the smallest"
summary: Take the smallest item again and again, while new items keep arriving.
minutes: 6
text: |
  Sorting puts everything in order, once. A **heap** promises less: only that the smallest item is at the front. In return, you can add an item or take the smallest in $O(\log n)$ time. Other languages call it a priority queue.

  ## When to think of it

  - You keep taking the **smallest or largest**, and items are added in between.
  - You want the **best $k$** of many, and not the order of the rest.
  - Items come as a **stream**, and you must answer after each.

  ## The template

  Put the candidates in a heap. Take the best, deal with it, and push whatever that creates. Here, joining two ropes costs the sum of their lengths, and all must become one. It is cheapest always to join the two shortest, as an early rope is paid for again in each later join of it.

  ```python
  import heapq

  def cost_of_joining(ropes):
      heap = list(ropes)
      heapq.heapify(heap)  # O(n)
      cost = 0
      while len(heap) > 1:
          first = heapq.heappop(heap)
          second = heapq.heappop(heap)
          cost += first + second
          heapq.heappush(heap, first + second)
      return cost
  ```

  It takes $O(n \log n)$ time. `heap[0]` shows the smallest without taking it. For the largest, push each number's negative. To carry more with a number, push a tuple that starts with it.

  ## An example

  Take `[5, 2, 9, 4, 3]`. The table shows the heap's items in order, though it does not store them so.

  | Heap | Joins | Cost so far |
  | :-- | :-: | :-: |
  | 2, 3, 4, 5, 9 | 2 + 3 | 5 |
  | 4, 5, 5, 9 | 4 + 5 | 14 |
  | 5, 9, 9 | 5 + 9 | 28 |
  | 9, 14 | 9 + 14 | 51 |

  Joining the ropes in sorted order would not do, as each new rope must find its place among the rest.

  ## The usual mistakes

  - **Reading the heap as a sorted list.** `heap[1]` need not be the second smallest, nor `heap[-1]` the largest.
  - **The wrong way up.** Python's and Java's heaps give the smallest first. C++'s `priority_queue` gives the largest.
  - **Ties that cannot be compared.** With `(cost, node)`, equal costs make Python compare the nodes. Put a counter between them.
  - **Changing an item inside the heap.** Push a new entry, and skip the old one when it comes out.

  ::: question ten-cheapest
  A million prices stream past. You must keep the ten *lowest*, with room for little more than ten. What do you keep them in?

  - [x] A heap with the highest at the front
    The one to throw out is the worst of those that you keep. Push each price, and pop when there are eleven. For $k$ prices, that is $O(n \log k)$ in all.
  - [ ] A heap with the lowest at the front
    Popping it would throw out the very price that you most want. You would end with the ten highest.
  - [ ] A queue of the last ten
    The lowest price may be the first that came. Age says nothing of which to keep.
  :::
