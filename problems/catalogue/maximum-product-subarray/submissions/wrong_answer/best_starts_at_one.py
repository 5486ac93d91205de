class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        low = high = best = 1
        for value in nums:
            low, _, high = sorted((value, low * value, high * value))
            best = max(best, high)
        return best
