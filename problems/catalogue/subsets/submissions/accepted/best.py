class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found, chosen = [], []

        def decide(index: int) -> None:
            if index == len(nums):
                found.append(chosen.copy())  # The list itself goes on changing.
                return
            chosen.append(nums[index])
            decide(index + 1)
            chosen.pop()
            decide(index + 1)

        decide(0)
        return found
