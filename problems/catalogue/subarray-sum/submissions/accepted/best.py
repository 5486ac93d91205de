from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        # Before the first day, the total is 0.
        times_seen = Counter({0: 1})
        total = stretches = 0
        for number in nums:
            total += number
            stretches += times_seen[total - k]
            times_seen[total] += 1
        return stretches
