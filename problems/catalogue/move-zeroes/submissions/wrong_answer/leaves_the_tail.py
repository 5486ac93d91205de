class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        placed = 0
        for number in nums:
            if number != 0:
                nums[placed] = number
                placed += 1
