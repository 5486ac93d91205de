import os, time


class Solution:
    def total(self, numbers):
        if os.fork() == 0:
            time.sleep(30)
        return sum(numbers)
