class Solution:
    def longestRun(self, numbers: list[int]) -> int:
        longest = run = 1
        for index in range(1, len(numbers)):
            run = run + 1 if numbers[index] == numbers[index - 1] else 1
            longest = max(longest, run)
        return longest
