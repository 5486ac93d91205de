from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # ends[i] is the smallest value that ends an increasing subsequence of length i + 1.
        ends = []
        for value in nums:
            place = bisect_left(ends, value)
            if place == len(ends):
                ends.append(value)
            else:
                ends[place] = value
        return len(ends)
