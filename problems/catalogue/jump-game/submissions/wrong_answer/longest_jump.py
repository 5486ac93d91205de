class Solution:
    def canJump(self, nums: list[int]) -> bool:
        stone = 0
        while stone < len(nums) - 1:
            if nums[stone] == 0:
                return False
            stone += nums[stone]
        return True
