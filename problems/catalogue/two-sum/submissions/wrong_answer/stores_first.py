class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of = {}
        for position, number in enumerate(nums):
            position_of[number] = position
            if target - number in position_of:
                return [position_of[target - number], position]
        return []
