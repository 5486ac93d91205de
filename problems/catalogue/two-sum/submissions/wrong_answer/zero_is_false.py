class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of = {}
        for position, number in enumerate(nums):
            if position_of.get(target - number):
                return [position_of[target - number], position]
            position_of[number] = position
        return []
