from operator import add, mul, sub

OPERATIONS = {
    "+": add,
    "-": sub,
    "*": mul,
    # Not //, which rounds a negative quotient away from zero.
    "/": lambda left, right: int(left / right),
}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values = []
        for token in tokens:
            if token in OPERATIONS:
                right = values.pop()
                left = values.pop()
                values.append(OPERATIONS[token](left, right))
            else:
                values.append(int(token))
        return values.pop()
