class Solution:
    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > nums[high]:
                low = middle + 1  # The drop comes after the middle.
            else:
                high = middle  # The middle itself may be the smallest.
        return nums[low]
