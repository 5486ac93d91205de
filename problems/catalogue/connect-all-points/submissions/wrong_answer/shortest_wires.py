from heapq import nsmallest
from itertools import combinations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        lengths = (abs(x - a) + abs(y - b) for (x, y), (a, b) in combinations(points, 2))
        return sum(nsmallest(len(points) - 1, lengths))
