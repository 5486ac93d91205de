class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        gap = 0
        for weight in sorted(nums, reverse=True):
            gap = abs(gap - weight)
        return gap == 0
