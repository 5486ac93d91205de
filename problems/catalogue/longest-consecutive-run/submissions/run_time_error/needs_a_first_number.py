class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = sorted(set(nums))
        previous = values[0]
        longest = length = 1
        for number in values[1:]:
            length = length + 1 if number == previous + 1 else 1
            longest = max(longest, length)
            previous = number
        return longest
