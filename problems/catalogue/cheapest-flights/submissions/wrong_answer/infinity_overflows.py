LARGEST = 2**31 - 1


class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        lowest = [LARGEST] * n
        lowest[src] = 0
        for _ in range(k + 1):
            before = lowest.copy()
            for start, end, price in flights:
                total = before[start] + price
                if total > LARGEST:
                    # As a 32-bit integer wraps round in Java or C++.
                    total -= 2**32
                if total < lowest[end]:
                    lowest[end] = total
        return -1 if lowest[dst] == LARGEST else lowest[dst]
