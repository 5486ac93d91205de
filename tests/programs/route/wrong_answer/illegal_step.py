class Solution:
    def steps(self, n):
        return [7, 1]
# shows: every step must be from 1 to 6
