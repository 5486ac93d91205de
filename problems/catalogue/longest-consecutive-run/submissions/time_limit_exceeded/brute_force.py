class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for number in nums:
            length = 0
            while number + length in values:
                length += 1
            longest = max(longest, length)
        return longest
