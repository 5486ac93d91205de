class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of = {}
        for position, number in enumerate(nums):
            partner = target - number
            if partner in position_of:
                return [position_of[partner], position]
            # Stored after the look-up, so that no entry finds itself.
            position_of[number] = position
        return []
