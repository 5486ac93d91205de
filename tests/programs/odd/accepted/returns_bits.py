class Solution:
    def odd(self, numbers):
        return (number & 1 for number in numbers)
