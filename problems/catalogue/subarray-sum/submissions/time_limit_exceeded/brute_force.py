class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        stretches = 0
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                if total == k:
                    stretches += 1
        return stretches
