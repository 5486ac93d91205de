from math import inf


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        shortest = dict.fromkeys(range(len(points)), inf)
        shortest[0] = 0
        total = 0
        while shortest:
            nearest = min(shortest, key=shortest.get)
            distance = shortest.pop(nearest)
            total += distance
            x, y = points[nearest]
            for pin in shortest:
                length = distance + abs(points[pin][0] - x) + abs(points[pin][1] - y)
                if length < shortest[pin]:
                    shortest[pin] = length
        return total
