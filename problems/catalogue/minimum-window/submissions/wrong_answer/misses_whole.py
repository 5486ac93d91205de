from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed, missing, start = Counter(t), len(t), 0
        best, best_length = slice(0), len(s)
        for end, letter in enumerate(s):
            missing -= needed[letter] > 0
            needed[letter] -= 1
            while missing == 0:
                if end - start + 1 < best_length:
                    best, best_length = slice(start, end + 1), end - start + 1
                needed[s[start]] += 1
                missing += needed[s[start]] > 0
                start += 1
        return s[best]
