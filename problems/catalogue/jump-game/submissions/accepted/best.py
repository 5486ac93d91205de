class Solution:
    def canJump(self, nums: list[int]) -> bool:
        # The frog can get to every stone up to this one.
        furthest = 0
        for stone, jump in enumerate(nums):
            if stone > furthest:
                return False
            furthest = max(furthest, stone + jump)
        return True
