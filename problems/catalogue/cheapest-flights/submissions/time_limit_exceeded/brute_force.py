from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        leaving = [[] for _ in range(n)]
        for start, end, price in flights:
            leaving[start].append((end, price))
        visited = [False] * n

        def cheapest(city: int, flights_left: int) -> float:
            if city == dst:
                return 0
            if flights_left == 0 or visited[city]:
                return inf
            visited[city] = True
            best = inf
            for end, price in leaving[city]:
                best = min(best, price + cheapest(end, flights_left - 1))
            visited[city] = False
            return best

        best = cheapest(src, k + 1)
        return -1 if best == inf else best
