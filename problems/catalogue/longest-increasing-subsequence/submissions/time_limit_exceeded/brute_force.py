from math import inf


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        def longest_from(index: int, last: float) -> int:
            if index == len(nums):
                return 0
            skipped = longest_from(index + 1, last)
            if nums[index] <= last:
                return skipped
            return max(skipped, 1 + longest_from(index + 1, nums[index]))

        return longest_from(0, -inf)
