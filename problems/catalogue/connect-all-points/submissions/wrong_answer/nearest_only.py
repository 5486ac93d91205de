class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        wires = {}
        for pin, (x, y) in enumerate(points):
            lengths = [abs(x - a) + abs(y - b) for a, b in points]
            shortest = min(filter(None, lengths), default=0)
            wires[frozenset((pin, lengths.index(shortest)))] = shortest
        return sum(wires.values())
