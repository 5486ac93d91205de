from itertools import product


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        n = len(nums)
        return [list(row) for row in product(nums, repeat=n) if len(set(row)) == n]
