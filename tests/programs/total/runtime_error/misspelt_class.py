class solution:
    def total(self, numbers):
        return 0
# shows: There is no class Solution
