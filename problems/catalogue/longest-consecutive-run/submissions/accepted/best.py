class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        # Over the set, not the list: each copy of a start would walk its run again.
        for start in values:
            if start - 1 in values:
                continue
            end = start + 1
            while end in values:
                end += 1
            longest = max(longest, end - start)
        return longest
