from bisect import bisect_right
from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        # For each copy of a letter, how many other letters come before it.
        others = defaultdict(list)
        for place, letter in enumerate(s):
            others[letter].append(place - len(others[letter]))
        best = 0
        for before in others.values():
            for copy, skipped in enumerate(before):
                kept = bisect_right(before, skipped + k) - copy
                best = max(best, min(kept + k, len(s) - skipped - copy))
        return best
