class Solution:
    def canJump(self, nums: list[int]) -> bool:
        return 0 not in nums[:-1]
