from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ends = []
        for value in nums:
            place = bisect_left(ends, value)
            ends[place : place + 1] = [value]
        return place + 1
