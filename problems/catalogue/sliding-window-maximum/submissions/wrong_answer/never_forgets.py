from itertools import accumulate


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        return list(accumulate(nums, max))[k - 1 :]
