class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        power = 1
        for number in range(1, n + 1):
            ones[number] = 1 + ones[number - power]
            if number == 2 * power:
                power = number
        return ones
