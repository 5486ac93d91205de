from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        value_of = {count: value for value, count in counts.items()}
        return [value_of[count] for count in sorted(counts.values(), reverse=True)[:k]]
