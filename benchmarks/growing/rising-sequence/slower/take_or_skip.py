class Solution:
    def longestRising(self, numbers):
        def go(i, prev):
            if i == len(numbers):
                return 0
            best = go(i + 1, prev)
            if numbers[i] > prev:
                best = max(best, 1 + go(i + 1, numbers[i]))
            return best
        return go(0, float("-inf"))
