from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        start = best = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            while end - start + 1 - counts[letter] > k:
                counts[s[start]] -= 1
                start += 1
            best = max(best, end - start + 1)
        return best
