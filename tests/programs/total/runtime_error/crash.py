class Solution:
    def total(self, numbers):
        return self.last(numbers)

    def last(self, numbers):
        print("before")
        return heappop(numbers[3:])
# shows: line 3, in total
# shows: line 7, in last
# shows: IndexError
# shows: before
