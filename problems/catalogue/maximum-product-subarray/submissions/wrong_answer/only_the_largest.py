class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        high = best = nums[0]
        for value in nums[1:]:
            high = max(value, high * value)
            best = max(best, high)
        return best
