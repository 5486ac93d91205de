class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        total = 0
        for number in nums:
            total = max(total + number, number)
        return total
