class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        permutations = []

        def fill(place):
            if place == len(nums):
                permutations.append(nums.copy())
            for index in range(place, len(nums)):
                nums[place], nums[index] = nums[index], nums[place]
                fill(place + 1)

        fill(0)
        return permutations
