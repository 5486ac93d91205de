class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        low = high = best = nums[0]
        for value in nums[1:]:
            high = max(value, low * value, high * value)
            low = min(value, low * value, high * value)
            best = max(best, high)
            if best >= 2**31:
                # Too large to be returned as an int.
                return 2**31 - 1
        return best
