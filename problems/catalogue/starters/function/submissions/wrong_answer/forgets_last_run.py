class Solution:
    def longestRun(self, numbers: list[int]) -> int:
        longest = run = 1
        for index in range(1, len(numbers)):
            if numbers[index] == numbers[index - 1]:
                run += 1
            else:
                longest, run = max(longest, run), 1
        return longest
