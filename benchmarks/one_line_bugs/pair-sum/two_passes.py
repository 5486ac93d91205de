class Solution:
    def pairSum(self, numbers, target):
        index_of = {}
        for i in range(len(numbers)):
            index_of[numbers[i]] = i
        for i in range(len(numbers)):
            other = target - numbers[i]
            if other in index_of:
                return [i, index_of[other]]
