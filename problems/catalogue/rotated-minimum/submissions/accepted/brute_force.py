class Solution:
    def findMin(self, nums: list[int]) -> int:
        smallest = nums[0]
        for number in nums:
            smallest = min(smallest, number)
        return smallest
