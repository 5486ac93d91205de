class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        # The items so far lie before `placed`. From there up to `i`, all are zeros.
        placed = 0
        for i in range(len(nums)):
            if nums[i] != 0:
                nums[placed], nums[i] = nums[i], nums[placed]
                placed += 1
