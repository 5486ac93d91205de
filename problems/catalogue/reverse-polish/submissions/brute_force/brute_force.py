class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        tokens = list(tokens)
        while len(tokens) > 1:
            place = 2
            while tokens[place] not in {"+", "-", "*", "/"}:
                place += 1
            left, right = int(tokens[place - 2]), int(tokens[place - 1])
            match tokens[place]:
                case "+":
                    result = left + right
                case "-":
                    result = left - right
                case "*":
                    result = left * right
                case _:
                    result = abs(left) // abs(right) * (-1 if left * right < 0 else 1)
            tokens[place - 2 : place + 1] = [str(result)]
        return int(tokens[0])
