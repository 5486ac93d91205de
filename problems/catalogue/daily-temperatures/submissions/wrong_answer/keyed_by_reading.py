class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = {}
        waiting = []
        for today, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < reading:
                day = waiting.pop()
                waits[temperatures[day]] = today - day
            waiting.append(today)
        return [waits.get(reading, 0) for reading in temperatures]
