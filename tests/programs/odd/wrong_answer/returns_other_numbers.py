class Solution:
    def odd(self, numbers):
        return [number % 2 and number for number in numbers]
# shows: expected true or false, but got 3 at [2]
