class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        left, right = 0, len(nums) - 1
        while left < right:
            if nums[left] != 0:
                left += 1
            else:
                nums[left], nums[right] = nums[right], nums[left]
                right -= 1
