from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        return max(accumulate(nums))
