class Solution:
    def total(self, numbers):
        return True
# shows: expected an int, but got true
