PARTNERS = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        awaited = []
        for bracket in s:
            if bracket in PARTNERS:
                awaited.append(PARTNERS[bracket])
            elif not awaited or awaited.pop() != bracket:
                return False
        return True
