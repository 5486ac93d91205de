class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = nums[0]
        for number in nums:
            single ^= number
        return single
