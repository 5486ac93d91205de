class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        nums.sort()
        longest = length = 0
        for i, number in enumerate(nums):
            length = length + 1 if i and number == nums[i - 1] + 1 else 1
            longest = max(longest, length)
        return longest
