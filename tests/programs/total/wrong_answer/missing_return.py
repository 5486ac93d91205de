class Solution:
    def total(self, numbers):
        sum(numbers)
# shows: ends in a return
