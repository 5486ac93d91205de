class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        connected, loose = points[:1], points[1:]
        total = 0
        while loose:
            length, index = min(
                (abs(x - a) + abs(y - b), index)
                for index, (x, y) in enumerate(loose)
                for a, b in connected
            )
            total += length
            connected.append(loose.pop(index))
        return total
