from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        with_count = [[] for _ in nums]
        for value, count in Counter(nums).items():
            with_count[count].append(value)
        return [value for values in reversed(with_count) for value in values][:k]
