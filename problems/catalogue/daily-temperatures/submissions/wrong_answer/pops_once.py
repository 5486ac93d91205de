class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []
        for today, reading in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < reading:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
