class Solution:
    def longestRising(self, numbers):
        dp = []
        for x in numbers:
            dp.append(1 + max((d for y, d in zip(numbers, dp) if y < x), default=0))
        return max(dp)
