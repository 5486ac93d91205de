class Solution:
    def canJump(self, nums: list[int]) -> bool:
        furthest = 0
        for stone, jump in enumerate(nums):
            furthest = max(furthest, stone + jump)
            if furthest == stone:
                return False
        return True
