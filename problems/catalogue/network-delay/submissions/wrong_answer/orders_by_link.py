from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for u, v, w in times:
            links[u].append((v, w))
        settled, heap = {}, [(0, 0, k)]
        while heap:
            _, time, u = heappop(heap)
            if u not in settled:
                settled[u] = time
                for v, w in links[u]:
                    heappush(heap, (w, time + w, v))
        return max(settled.values()) if len(settled) == n else -1
