class Solution:
    def search(self, nums: list[int], target: int) -> int:
        return sorted(nums).index(target) if target in nums else -1
