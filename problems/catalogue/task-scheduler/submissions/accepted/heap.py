from collections import Counter, deque
from heapq import heapify, heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-count for count in Counter(tasks).values()]  # Negated, so the largest is first.
        heapify(ready)
        cooling = deque()  # When a kind is ready again, and how many of its tasks are left.
        time = 0
        while ready or cooling:
            if not ready:
                time = cooling[0][0]
            if cooling and cooling[0][0] == time:
                heappush(ready, -cooling.popleft()[1])
            left = -heappop(ready) - 1
            time += 1
            if left > 0:
                cooling.append((time + n, left))
        return time
