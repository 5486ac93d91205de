class Solution:
    def doubled(self, numbers):
        return ["x" * (9 << 20)]
