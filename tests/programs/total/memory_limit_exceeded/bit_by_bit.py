class Solution:
    def total(self, numbers):
        blocks = [b"x" * (1 << 16 | index & 1) for index in range(512 << 4)]
        return sum(numbers)
