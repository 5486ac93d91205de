from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return sorted(Counter(nums), reverse=True)[:k]
