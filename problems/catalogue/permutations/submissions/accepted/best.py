class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        permutations = []
        row = []
        used = [False] * len(nums)

        def extend() -> None:
            if len(row) == len(nums):
                # The search goes on changing the row, so save a copy.
                permutations.append(row.copy())
                return
            for index, number in enumerate(nums):
                if not used[index]:
                    used[index] = True
                    row.append(number)
                    extend()
                    row.pop()
                    used[index] = False

        extend()
        return permutations
