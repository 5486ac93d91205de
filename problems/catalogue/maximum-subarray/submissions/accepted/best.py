class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        ending_here = 0
        for number in nums:
            # What came before is worth keeping only if it adds something.
            ending_here = max(ending_here, 0) + number
            best = max(best, ending_here)
        return best
