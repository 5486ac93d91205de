class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        permutations = [nums.copy()]
        # As next_permutation steps in C++.
        while rises := [i for i in range(len(nums) - 1) if nums[i] < nums[i + 1]]:
            place = rises[-1]
            other = max(i for i in range(len(nums)) if nums[i] > nums[place])
            nums[place], nums[other] = nums[other], nums[place]
            nums[place + 1 :] = reversed(nums[place + 1 :])
            permutations.append(nums.copy())
        return permutations
