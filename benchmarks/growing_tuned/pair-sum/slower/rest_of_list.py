class Solution:
    def pairSum(self, numbers, target):
        for i, x in enumerate(numbers):
            rest = numbers[i + 1:]
            if target - x in rest:
                return [i, i + 1 + rest.index(target - x)]
