class Solution:
    def half(self, n):
        return nan
# shows: NaN
