class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        cancelled = free_from = 0
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= free_from:
                free_from = end
            else:
                cancelled += 1
        return cancelled
