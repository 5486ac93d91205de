class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        nums.sort()
        left, right = 0, len(nums) - 1
        while nums[left] + nums[right] != target:
            if nums[left] + nums[right] < target:
                left += 1
            else:
                right -= 1
        return [left, right]
