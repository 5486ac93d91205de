class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        permutations = []

        def extend(row):
            if len(row) == len(nums):
                permutations.append(row)
            for index, number in enumerate(nums):
                if number:
                    nums[index] = 0
                    extend(row + [number])
                    nums[index] = number

        extend([])
        return permutations
