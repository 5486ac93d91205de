class Solution:
    def total(self, numbers):
        print("looking at", numbers)
        return sum(numbers[1:])
# shows: looking at [1, 2, 3]
