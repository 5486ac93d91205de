class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # The chain from each start, going to the next greater value each time.
        chain, longest = [], 0
        for value in reversed(nums):
            while chain and chain[-1] <= value:
                chain.pop()
            chain.append(value)
            longest = max(longest, len(chain))
        return longest
