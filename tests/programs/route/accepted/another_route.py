class Solution:
    def steps(self, n):
        return [n % 6] + [6] * (n // 6)
