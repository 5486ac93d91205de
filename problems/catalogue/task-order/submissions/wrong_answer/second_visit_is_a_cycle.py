# Within one search, takes any task that it has seen for a cycle.
NEW, DONE = range(2)


class Solution:
    def orderTasks(self, n: int, rules: list[list[int]]) -> list[int]:
        needs = [[] for _ in range(n)]
        for before, after in rules:
            needs[after].append(before)
        state = [NEW] * n
        order = []
        seen = set()

        def finish(task: int) -> bool:
            """Does all that the task needs, and then the task. Fails on a cycle."""
            if task in seen:
                return False
            if state[task] == DONE:
                return True
            seen.add(task)
            for needed in needs[task]:
                if not finish(needed):
                    return False
            state[task] = DONE
            order.append(task)
            return True

        for task in range(n):
            seen.clear()
            if not finish(task):
                return []
        return order
