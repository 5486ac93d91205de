from operator import add, mul, sub, truediv

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values = []
        for token in tokens:
            if token in OPERATIONS:
                right, left = values.pop(), values.pop()
                values.append(OPERATIONS[token](left, right))
            else:
                values.append(int(token))
        return int(values.pop())
