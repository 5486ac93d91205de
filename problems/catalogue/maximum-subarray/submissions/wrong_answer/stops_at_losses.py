class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, total = nums[0], 0
        for number in nums:
            total = 0 if number < 0 else total + number
            best = max(best, number if number < 0 else total)
        return best
