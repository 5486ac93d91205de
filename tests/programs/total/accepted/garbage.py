class Solution:
    def total(self, numbers):
        self.block = b"x" * (200 << 20)
        return sum(numbers)
