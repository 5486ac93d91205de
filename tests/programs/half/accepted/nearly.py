class Solution:
    def half(self, n):
        return n / 2 * (1 + 5e-7)
