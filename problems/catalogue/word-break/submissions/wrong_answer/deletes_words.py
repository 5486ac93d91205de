class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        for word in wordDict:
            s = s.replace(word, "")
        return not s
