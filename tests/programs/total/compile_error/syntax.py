class Solution:
    def total(self, numbers)
        return 0
# shows: line 2
# shows: expected ':'
