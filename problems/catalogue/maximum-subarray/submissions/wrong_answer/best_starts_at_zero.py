class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = total = 0
        for number in nums:
            total = max(total + number, 0)
            best = max(best, total)
        return best
