class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * n
        for number in range(1, n):
            ones[number] = ones[number >> 1] + (number & 1)
        return ones
