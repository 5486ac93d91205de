from heapq import heappop, heappush


class MedianFinder:
    def __init__(self):
        self.lower = []  # Negated, so that the largest is first. It holds any odd one out.
        self.upper = []

    def addNum(self, num: int) -> None:
        # Whatever num is, the largest of it and the lower half may go in the upper half.
        heappush(self.lower, -num)
        heappush(self.upper, -heappop(self.lower))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (self.upper[0] - self.lower[0]) / 2
