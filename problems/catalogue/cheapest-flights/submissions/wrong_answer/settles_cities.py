from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        leaving = [[] for _ in range(n)]
        for start, end, price in flights:
            leaving[start].append((end, price))
        settled, heap = set(), [(0, 0, src)]
        while heap:
            total, taken, city = heappop(heap)
            if city == dst:
                return total
            if city not in settled:
                settled.add(city)
                if taken <= k:
                    for end, price in leaving[city]:
                        heappush(heap, (total + price, taken + 1, end))
        return -1
