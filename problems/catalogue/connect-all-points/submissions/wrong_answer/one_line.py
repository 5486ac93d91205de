class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points.pop(0)
        total = 0
        while points:
            lengths = [abs(x - a) + abs(y - b) for a, b in points]
            total += min(lengths)
            x, y = points.pop(lengths.index(min(lengths)))
        return total
