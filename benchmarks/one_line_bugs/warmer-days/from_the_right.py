class Solution:
    def daysToWait(self, temperatures):
        n = len(temperatures)
        answer = [0 for _ in range(n)]
        st = []
        for i in range(n - 1, 0, -1):
            while len(st) > 0 and temperatures[st[-1]] <= temperatures[i]:
                st.pop()
            if len(st) > 0:
                answer[i] = st[-1] - i
            st.append(i)
        return answer
