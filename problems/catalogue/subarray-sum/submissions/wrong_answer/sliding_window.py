class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        start = total = stretches = 0
        for end, number in enumerate(nums):
            total += number
            while total > k and start < end:
                total -= nums[start]
                start += 1
            if total == k:
                stretches += 1
        return stretches
