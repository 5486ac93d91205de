from bisect import insort


class MedianFinder:
    def __init__(self):
        self.numbers, self.seen = [], set()

    def addNum(self, num: int) -> None:
        if num not in self.seen:
            self.seen.add(num)
            insort(self.numbers, num)

    def findMedian(self) -> float:
        count = len(self.numbers)
        return (self.numbers[(count - 1) // 2] + self.numbers[count // 2]) / 2
