class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        reachable = 1
        for weight in nums:
            reachable |= reachable << weight
        return bool(reachable >> (sum(nums) // 2) & 1)
