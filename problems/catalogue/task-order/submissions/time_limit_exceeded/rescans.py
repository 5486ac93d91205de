# Sweeps over all the tasks until a sweep finds none to do.
class Solution:
    def orderTasks(self, n: int, rules: list[list[int]]) -> list[int]:
        needs = [[] for _ in range(n)]
        for before, after in rules:
            needs[after].append(before)

        order, done = [], set()
        while len(order) < n:
            ready = [
                task
                for task in range(n)
                if task not in done and all(needed in done for needed in needs[task])
            ]
            if not ready:
                return []
            order += ready
            done.update(ready)
        return order
