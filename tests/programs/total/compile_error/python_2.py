class Solution:
    def total(self, numbers):
        print "hello"
# shows: line 3
# shows: looks like Python 2
