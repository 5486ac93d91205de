from itertools import pairwise


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda interval: interval[1])
        return sum(later[0] < earlier[1] for earlier, later in pairwise(intervals))
