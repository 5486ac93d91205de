class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for i, smallest in enumerate(nums):
            if smallest > 0:
                break
            # The first copy of a value finds every triple that a later copy could.
            if i > 0 and smallest == nums[i - 1]:
                continue
            left, right = i + 1, len(nums) - 1
            while left < right:
                total = smallest + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([smallest, nums[left], nums[right]])
                    left += 1
                    while left < right and nums[left] == nums[left - 1]:
                        left += 1
        return triples
