class Solution:
    def depth(self, n):
        return self.depth(n) + 1
# shows: RecursionError
