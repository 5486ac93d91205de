class Solution:
    def doubled(self, numbers):
        return deque(2 * number for number in numbers)
