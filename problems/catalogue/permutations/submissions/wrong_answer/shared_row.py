class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        permutations, row = [], []

        def extend():
            if len(row) == len(nums):
                permutations.append(row)
            for number in nums:
                if number not in row:
                    row.append(number)
                    extend()
                    row.pop()

        extend()
        return permutations
