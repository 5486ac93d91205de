class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        nums = [number for number in nums if number != 0] + [0] * nums.count(0)
        return nums
