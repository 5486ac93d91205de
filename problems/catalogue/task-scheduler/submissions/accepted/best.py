from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        # Every round but the last takes n + 1 minutes. The last has only the most frequent kinds.
        by_rounds = (most - 1) * (n + 1) + counts.count(most)
        return max(by_rounds, len(tasks))
