class Solution:
    def rob(self, nums: list[int]) -> int:
        best = nums[:2]
        for coins in nums[2:]:
            best.append(max(best[-1], best[-2] + coins))
        return best[-1]
