class MinStack:
    def __init__(self):
        # Each number, with the smallest of it and all those below it.
        self.entries = []

    def push(self, val: int) -> None:
        smallest = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, smallest))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
