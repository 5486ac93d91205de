class Solution:
    def total(self, numbers):
        time.sleep(60)
# shows: asleep
