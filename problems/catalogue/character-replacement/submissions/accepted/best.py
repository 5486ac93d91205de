from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        start = record = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            # It is never lowered, since only a higher count can give a longer run.
            record = max(record, counts[letter])
            if end - start + 1 - record > k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
