import heapq


class Solution:
    def daysToWait(self, temperatures):
        answer = [0 for _ in temperatures]
        heap = []
        for i in range(len(temperatures)):
            while len(heap) > 0 and heap[0][0] < temperatures[i]:
                _, j = heapq.heappop(heap)
                answer[j] = i - j
            heapq.heappush(heap, (temperatures[i], i))
        return answer
