class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [number for index, number in enumerate(nums) if pattern >> index & 1]
            for pattern in range(2 ** len(nums))
        ]
