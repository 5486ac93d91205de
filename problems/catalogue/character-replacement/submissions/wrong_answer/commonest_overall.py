from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        kept = Counter(s).most_common(1)[0][0]
        start = cost = best = 0
        for end, letter in enumerate(s):
            cost += letter != kept
            while cost > k:
                cost -= s[start] != kept
                start += 1
            best = max(best, end - start + 1)
        return best
