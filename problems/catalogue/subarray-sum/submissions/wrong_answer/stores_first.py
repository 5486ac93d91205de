from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        times_seen = Counter({0: 1})
        total = stretches = 0
        for number in nums:
            total += number
            times_seen[total] += 1
            stretches += times_seen[total - k]
        return stretches
