class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        # can_cut[end] says whether the first `end` letters can be cut into words.
        can_cut = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            for start in range(max(0, end - longest), end):
                if can_cut[start] and s[start:end] in words:
                    can_cut[end] = True
                    break
        return can_cut[len(s)]
