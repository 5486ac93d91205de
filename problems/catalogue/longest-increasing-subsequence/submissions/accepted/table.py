class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # lengths[i] is the length of the longest increasing subsequence that ends at nums[i].
        lengths = []
        for value in nums:
            before = 0
            for earlier, length in zip(nums, lengths):
                if earlier < value and length > before:
                    before = length
            lengths.append(before + 1)
        return max(lengths)
