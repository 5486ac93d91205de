class Solution:
    @cache
    def depth(self, n):
        return max(self.depth(n - step) + step for step in [1]) if n else 0
