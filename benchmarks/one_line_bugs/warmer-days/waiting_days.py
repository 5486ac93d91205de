class Solution:
    def daysToWait(self, temperatures: List[int]) -> List[int]:
        res = [0] * len(temperatures)
        stack = []
        for i, t in enumerate(temperatures):
            if stack and t > stack[-1][0]:
                _, day = stack.pop()
                res[day] = i - day
            stack.append((t, i))
        return res
