class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        piece = ""
        for letter in s:
            piece += letter
            if piece in words:
                piece = ""
        return not piece
