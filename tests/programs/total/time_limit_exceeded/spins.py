class Solution:
    def total(self, numbers):
        print("before")
        while True:
            pass
# shows: before
# shows: more than 1 s of CPU time
