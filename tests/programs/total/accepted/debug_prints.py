class Solution:
    def total(self, numbers):
        for _ in range(1000):
            print("x" * 86)
            print("y" * 86, file=sys.stderr)
        return sum(numbers)
