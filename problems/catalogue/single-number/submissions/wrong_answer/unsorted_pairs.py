class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        for index in range(0, len(nums) - 1, 2):
            if nums[index] != nums[index + 1]:
                return nums[index]
        return nums[-1]
