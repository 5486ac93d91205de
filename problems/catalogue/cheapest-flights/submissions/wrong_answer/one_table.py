from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        lowest = [inf] * n
        lowest[src] = 0
        for _ in range(k + 1):
            for start, end, price in flights:
                if lowest[start] + price < lowest[end]:
                    lowest[end] = lowest[start] + price
        return -1 if lowest[dst] == inf else lowest[dst]
