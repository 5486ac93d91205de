class Counter:
    def __init__(self, start: int):
        self.start, self.added = start, 0

    def add(self, amount: int) -> None:
        self.added = amount

    def total(self) -> int:
        return self.start + self.added
