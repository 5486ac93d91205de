class Counter:
    def __init__(self, start: int):
        self.value = start

    def add(self, amount: int) -> None:
        self.value += amount

    def total(self) -> int:
        return self.value
