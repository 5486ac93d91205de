from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        times_seen = Counter()
        total = stretches = 0
        for number in nums:
            total += number
            stretches += times_seen[total - k]
            times_seen[total] += 1
        return stretches
