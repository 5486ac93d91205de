class Solution:
    def total(self, numbers):
        return self
# shows: holds a Solution
