class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []  # Days with no answer yet. Their readings never rise towards the top.
        for today, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < reading:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
