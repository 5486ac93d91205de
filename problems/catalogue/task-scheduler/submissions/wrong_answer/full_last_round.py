from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        time = 0
        while counts:
            counts.sort(reverse=True)
            counts = [count - 1 for count in counts[: n + 1] if count > 1] + counts[n + 1 :]
            time += n + 1
        return time
