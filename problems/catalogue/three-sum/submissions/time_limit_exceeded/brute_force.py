from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        triples = {tuple(sorted(three)) for three in combinations(nums, 3) if sum(three) == 0}
        return [list(triple) for triple in triples]
