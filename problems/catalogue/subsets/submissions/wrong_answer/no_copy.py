class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found, chosen = [], []

        def extend(start):
            found.append(chosen)
            for index in range(start, len(nums)):
                chosen.append(nums[index])
                extend(index + 1)
                chosen.pop()

        extend(0)
        return found
