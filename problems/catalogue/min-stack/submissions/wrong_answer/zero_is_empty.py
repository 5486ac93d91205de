class MinStack:
    def __init__(self):
        self.entries = []

    def push(self, val: int) -> None:
        smallest = self.entries[-1][1] if self.entries else None
        self.entries.append((val, min(val, smallest) if smallest else val))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
