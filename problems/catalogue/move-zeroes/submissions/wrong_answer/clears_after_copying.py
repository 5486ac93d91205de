class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        placed = 0
        for i in range(len(nums)):
            if nums[i] != 0:
                nums[placed] = nums[i]
                nums[i] = 0
                placed += 1
