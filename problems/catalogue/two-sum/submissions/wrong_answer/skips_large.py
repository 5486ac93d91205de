class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of = {}
        for position, number in enumerate(nums):
            if number > target:
                continue
            if target - number in position_of:
                return [position_of[target - number], position]
            position_of[number] = position
        return []
