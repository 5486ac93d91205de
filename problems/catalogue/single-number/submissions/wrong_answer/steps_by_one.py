class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        nums.sort()
        for index in range(len(nums) - 1):
            if nums[index] != nums[index + 1]:
                return nums[index]
        return nums[-1]
