class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        # The smallest and the largest product of a subarray that ends at the latest value.
        low = high = best = nums[0]
        for i in range(1, len(nums)):
            value = nums[i]
            products = (value, low * value, high * value)
            low, high = min(products), max(products)
            best = max(best, high)
        return best
