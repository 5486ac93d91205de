from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda interval: interval[1])
        cancelled = 0
        free_from = -inf
        for start, end in intervals:
            if start >= free_from:
                free_from = end
            else:
                cancelled += 1
        return cancelled
