from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = [[] for _ in range(n + 1)]
        for source, target, delay in times:
            links[source].append((target, delay))
        settled = {}
        heap = [(0, k)]
        while heap:
            time, server = heappop(heap)
            if server in settled:
                continue
            settled[server] = time
            for target, delay in links[server]:
                if delay and target not in settled:
                    heappush(heap, (time + delay, target))
        return max(settled.values()) if len(settled) == n else -1
