from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return [value for value, count in Counter(nums).items() if count >= k]
