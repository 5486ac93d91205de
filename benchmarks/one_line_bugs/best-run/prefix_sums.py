class Solution:
    def bestRun(self, numbers):
        best = float("-inf")
        prefix = 0
        lowest = 0
        for x in numbers:
            prefix += x
            lowest = min(lowest, prefix)
            best = max(best, prefix - lowest)
        return best
