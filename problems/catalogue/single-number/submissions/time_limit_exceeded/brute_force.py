class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(number for number in nums if nums.count(number) == 1)
