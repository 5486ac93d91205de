from operator import add, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": lambda left, right: int(left / right)}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values = []
        for token in tokens:
            if token in OPERATIONS:
                values.append(OPERATIONS[token](values.pop(), values.pop()))
            else:
                values.append(int(token))
        return values.pop()
