class Solution:
    def total(self, numbers):
        while True:
            print(1)
# shows: more than 8 MiB
