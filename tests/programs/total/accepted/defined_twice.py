class Solution:
    def total(self, numbers):
        return -1


class Solution(object):
    def total(self, numbers):
        return sum(numbers)
