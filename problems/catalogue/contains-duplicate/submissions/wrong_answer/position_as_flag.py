class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen = {}
        for position, number in enumerate(nums):
            if seen.get(number):
                return True
            seen[number] = position
        return False
