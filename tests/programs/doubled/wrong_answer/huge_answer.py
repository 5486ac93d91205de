# shows: The answer is larger than 8 MiB
class Solution:
    def doubled(self, numbers):
        return ["x" * (9 << 20)]
