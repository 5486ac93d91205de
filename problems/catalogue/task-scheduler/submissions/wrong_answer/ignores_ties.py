from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        most = max(Counter(tasks).values())
        return max((most - 1) * (n + 1) + 1, len(tasks))
