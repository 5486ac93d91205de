from operator import add, floordiv, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": floordiv}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values = []
        for token in tokens:
            if token in OPERATIONS:
                right, left = values.pop(), values.pop()
                values.append(OPERATIONS[token](left, right))
            else:
                values.append(int(token))
        return values.pop()
