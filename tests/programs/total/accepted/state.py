calls = []


class Solution:
    kept = 0

    def total(self, numbers, seen=[]):
        calls.append(1)
        seen.append(1)
        math.visits = getattr(math, "visits", 0) + 1
        while numbers:
            Solution.kept += numbers.pop()
        return Solution.kept * len(calls) * len(seen) * math.visits
