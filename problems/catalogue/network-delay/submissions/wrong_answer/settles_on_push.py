from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for u, v, w in times:
            links[u].append((v, w))
        settled, heap = {k: 0}, [(0, k)]
        while heap:
            time, u = heappop(heap)
            for v, w in links[u]:
                if v not in settled:
                    settled[v] = time + w
                    heappush(heap, (time + w, v))
        return max(settled.values()) if len(settled) == n else -1
