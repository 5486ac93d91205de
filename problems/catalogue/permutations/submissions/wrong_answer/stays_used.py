class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        permutations, used = [], set()

        def extend(row):
            if len(row) == len(nums):
                permutations.append(row)
            for number in nums:
                if number not in used:
                    used.add(number)
                    extend(row + [number])

        extend([])
        return permutations
