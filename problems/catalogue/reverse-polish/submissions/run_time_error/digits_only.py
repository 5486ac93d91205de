from operator import add, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": lambda left, right: int(left / right)}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values = []
        for token in tokens:
            if token.isdigit():
                values.append(int(token))
            else:
                right, left = values.pop(), values.pop()
                values.append(OPERATIONS[token](left, right))
        return values.pop()
