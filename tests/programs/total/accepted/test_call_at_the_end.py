class Solution:
    def total(self, numbers):
        return sum(numbers)


print(Solution().total([100, 200]))
