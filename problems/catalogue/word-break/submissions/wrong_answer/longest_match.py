class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        while s:
            lengths = [len(word) for word in wordDict if s.startswith(word)]
            if not lengths:
                return False
            s = s[max(lengths) :]
        return True
