class Solution:
    def doubled(self, numbers):
        for number in reversed(numbers):
            yield 2 * number
