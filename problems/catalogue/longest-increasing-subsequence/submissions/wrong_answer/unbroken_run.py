class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        run = longest = 1
        for before, value in zip(nums, nums[1:]):
            run = run + 1 if value > before else 1
            longest = max(longest, run)
        return longest
