from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        # No value occurs more often than the list is long.
        with_count = [[] for _ in range(len(nums) + 1)]
        for value, count in Counter(nums).items():
            with_count[count].append(value)
        elected = []
        for values in reversed(with_count):
            elected.extend(values)
            if len(elected) >= k:
                break
        return elected
