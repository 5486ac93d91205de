class Solution:
    def rob(self, nums: list[int]) -> int:
        def most_from(house: int) -> int:
            if house >= len(nums):
                return 0
            return max(most_from(house + 1), nums[house] + most_from(house + 2))

        return most_from(0)
