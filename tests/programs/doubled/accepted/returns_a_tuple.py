class Solution:
    def doubled(self, numbers):
        return tuple(2 * number for number in numbers)
