class Solution:
    def total(self, numbers):
        return sum(numbers[i] for i in xrange(len(numbers)))
# shows: looks like Python 2, and the judge runs Python 3: use range
