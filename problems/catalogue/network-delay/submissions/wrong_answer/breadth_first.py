from collections import defaultdict, deque


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for u, v, w in times:
            links[u].append((v, w))
        settled, queue = {k: 0}, deque([k])
        while queue:
            u = queue.popleft()
            for v, w in links[u]:
                if v not in settled:
                    settled[v] = settled[u] + w
                    queue.append(v)
        return max(settled.values()) if len(settled) == n else -1
