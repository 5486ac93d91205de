class MinStack:
    def __init__(self):
        self.numbers = []

    def push(self, val: int) -> None:
        self.numbers.append(val)

    def pop(self) -> None:
        self.numbers.pop()

    def top(self) -> int:
        return self.numbers[-1]

    def getMin(self) -> int:
        return min(self.numbers)
