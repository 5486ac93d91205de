import heapq
class Solution:
    def daysToWait(self, temperatures):
        answer = [0] * len(temperatures)
        waiting = []
        for day, t in enumerate(temperatures):
            while waiting and waiting[0][0] < t:
                _, earlier = heapq.heappop(waiting)
                answer[earlier] = day - earlier
            heapq.heappush(waiting, (t, day))
        return answer
