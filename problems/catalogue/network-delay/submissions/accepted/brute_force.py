from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        earliest = [inf] * (n + 1)
        earliest[k] = 0
        for _ in range(n - 1):
            for u, v, w in times:
                if earliest[u] + w < earliest[v]:
                    earliest[v] = earliest[u] + w
        latest = max(earliest[1:])
        return -1 if latest == inf else latest
