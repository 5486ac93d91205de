class Solution:
    def half(self, n):
        return n / 2 + 1e-5
