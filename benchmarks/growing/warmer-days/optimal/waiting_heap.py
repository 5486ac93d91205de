import heapq

class Solution:
    def daysToWait(self, temperatures):
        res = [0] * len(temperatures)
        heap = []
        for day, t in enumerate(temperatures):
            while heap and heap[0][0] < t:
                _, d = heapq.heappop(heap)
                res[d] = day - d
            heapq.heappush(heap, (t, day))
        return res
