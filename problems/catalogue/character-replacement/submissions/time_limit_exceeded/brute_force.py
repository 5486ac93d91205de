from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for start in range(len(s)):
            counts, highest = defaultdict(int), 0
            for length, letter in enumerate(s[start:], 1):
                counts[letter] += 1
                highest = max(highest, counts[letter])
                if length - highest <= k:
                    best = max(best, length)
        return best
