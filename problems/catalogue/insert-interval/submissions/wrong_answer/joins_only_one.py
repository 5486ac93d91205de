class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        for index, interval in enumerate(intervals):
            if interval[0] <= end and start <= interval[1]:
                intervals[index] = [min(start, interval[0]), max(end, interval[1])]
                return intervals
        return sorted([*intervals, newInterval])
