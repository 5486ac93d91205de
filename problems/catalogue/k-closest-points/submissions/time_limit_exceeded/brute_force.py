class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        answer = []
        for _ in range(k):
            closest = min(points, key=lambda point: point[0] ** 2 + point[1] ** 2)
            points.remove(closest)
            answer.append(closest)
        return answer
