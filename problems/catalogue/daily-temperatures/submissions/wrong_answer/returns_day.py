class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []
        for today, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < reading:
                waits[waiting.pop()] = today
            waiting.append(today)
        return waits
