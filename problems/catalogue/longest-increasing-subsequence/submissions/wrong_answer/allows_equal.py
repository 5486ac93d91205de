from bisect import bisect_right


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ends = []
        for value in nums:
            place = bisect_right(ends, value)
            ends[place : place + 1] = [value]
        return len(ends)
