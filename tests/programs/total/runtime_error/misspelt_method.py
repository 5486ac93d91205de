class Solution:
    def totl(self, numbers):
        return 0
# shows: no method total. Check the spelling; it has: totl
