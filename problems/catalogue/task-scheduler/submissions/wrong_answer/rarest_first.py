from collections import Counter, deque
from heapq import heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready, cooling = sorted(Counter(tasks).values()), deque()
        time = 0
        while ready or cooling:
            if not ready:
                time = cooling[0][0]
            if cooling and cooling[0][0] == time:
                heappush(ready, cooling.popleft()[1])
            left = heappop(ready) - 1
            time += 1
            if left > 0:
                cooling.append((time + n, left))
        return time
