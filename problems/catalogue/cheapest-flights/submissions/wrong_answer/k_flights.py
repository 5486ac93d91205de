from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        lowest = [inf] * n
        lowest[src] = 0
        for _ in range(k):
            before = lowest.copy()
            for start, end, price in flights:
                if before[start] + price < lowest[end]:
                    lowest[end] = before[start] + price
        return -1 if lowest[dst] == inf else lowest[dst]
