class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        answer = []
        for index, interval in enumerate(intervals):
            if interval[0] > end:
                return [*answer, [start, end], *intervals[index:]]
            if interval[1] < start:
                answer.append(interval)
            else:
                start, end = min(start, interval[0]), max(end, interval[1])
        return answer
