from itertools import combinations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [list(each) for size in range(len(nums)) for each in combinations(nums, size + 1)]
