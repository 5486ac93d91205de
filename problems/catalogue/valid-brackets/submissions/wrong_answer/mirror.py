class Solution:
    def isValid(self, s: str) -> bool:
        if len(s) % 2:
            return False
        return all(s[place] + s[-1 - place] in ("()", "[]", "{}") for place in range(len(s) // 2))
