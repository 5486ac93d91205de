class Solution:
    def canJump(self, nums: list[int]) -> bool:
        furthest = 0
        for stone in range(len(nums) - 1):
            furthest = max(furthest, stone + nums[stone])
        return furthest >= len(nums) - 1
