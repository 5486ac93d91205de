def wrapped(number: int) -> int:
    """As a 32-bit integer wraps round in Java."""
    return (number + 2**31) % 2**32 - 2**31


class MinStack:
    def __init__(self):
        self.differences = []
        self.smallest = 0

    def push(self, val: int) -> None:
        if not self.differences:
            self.smallest = val
        self.differences.append(wrapped(val - self.smallest))
        self.smallest = min(self.smallest, val)

    def pop(self) -> None:
        self.smallest = wrapped(self.smallest - min(self.differences.pop(), 0))

    def top(self) -> int:
        return wrapped(self.smallest + max(self.differences[-1], 0))

    def getMin(self) -> int:
        return self.smallest
