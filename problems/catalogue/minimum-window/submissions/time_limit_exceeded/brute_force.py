from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, best = dict(Counter(t)), ""
        for start in range(len(s)):
            unticked = wanted.copy()
            for end in range(start, len(s)):
                if s[end] in unticked:
                    unticked[s[end]] -= 1
                    if unticked[s[end]] == 0:
                        del unticked[s[end]]
                if not unticked:
                    if not best or end - start + 1 < len(best):
                        best = s[start : end + 1]
                    break
        return best
