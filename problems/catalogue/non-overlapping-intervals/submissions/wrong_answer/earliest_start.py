from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        cancelled, free_from = 0, -inf
        for start, end in sorted(intervals):
            if start >= free_from:
                free_from = end
            else:
                cancelled += 1
        return cancelled
