from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed, missing, start = Counter(t), len(t), 0
        for end, letter in enumerate(s):
            missing -= needed[letter] > 0
            needed[letter] -= 1
            if missing == 0:
                while needed[s[start]] < 0:
                    needed[s[start]] += 1
                    start += 1
                return s[start : end + 1]
        return ""
