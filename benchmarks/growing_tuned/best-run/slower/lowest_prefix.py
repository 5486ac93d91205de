class Solution:
    def bestRun(self, numbers: List[int]) -> int:
        prefix = [0]
        for x in numbers:
            prefix.append(prefix[-1] + x)
        return max(prefix[i] - min(prefix[:i]) for i in range(1, len(prefix)))
