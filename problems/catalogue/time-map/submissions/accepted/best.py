from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    def __init__(self):
        # For each key, two lists side by side, the oldest first.
        self.times = defaultdict(list)
        self.values = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        early_enough = bisect_right(self.times.get(key, []), timestamp)
        return self.values[key][early_enough - 1] if early_enough else ""
