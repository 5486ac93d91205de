class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        # The most bookings that can stay, if this one is the last of them.
        kept = [1] * len(intervals)
        for last in range(len(intervals)):
            for earlier in range(last):
                if intervals[earlier][1] <= intervals[last][0]:
                    kept[last] = max(kept[last], kept[earlier] + 1)
        return len(intervals) - max(kept)
