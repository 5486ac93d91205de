from math import sqrt


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        return sorted(points, key=lambda point: int(sqrt(point[0] ** 2 + point[1] ** 2)))[:k]
