class Solution:
    def total(self, numbers):
        block = b"x" * (512 << 20)
        return sum(numbers)
