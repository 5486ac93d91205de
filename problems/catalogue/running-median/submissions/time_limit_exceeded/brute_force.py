class MedianFinder:
    def __init__(self):
        self.numbers = []

    def addNum(self, num: int) -> None:
        self.numbers.append(num)

    def findMedian(self) -> float:
        ordered, count = sorted(self.numbers), len(self.numbers)
        # For an odd count, these are the same number.
        return (ordered[(count - 1) // 2] + ordered[count // 2]) / 2
