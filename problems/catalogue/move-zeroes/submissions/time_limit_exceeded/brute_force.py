class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for start in reversed(range(len(nums))):
            if nums[start] == 0:
                for i in range(start, len(nums) - 1):
                    nums[i], nums[i + 1] = nums[i + 1], nums[i]
