class Solution:
    def depth(self, n):
        return self.depth(n - 1) + 1 if n else 0
