class Solution:
    def isValid(self, s: str) -> bool:
        return all(s.count(opening) == s.count(closing) for opening, closing in ("()", "[]", "{}"))
