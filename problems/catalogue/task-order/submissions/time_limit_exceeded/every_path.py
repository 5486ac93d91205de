# Remembers the current path, but searches finished tasks again.
NEW, OPEN, DONE = range(3)


class Solution:
    def orderTasks(self, n: int, rules: list[list[int]]) -> list[int]:
        needs = [[] for _ in range(n)]
        for before, after in rules:
            needs[after].append(before)
        state = [NEW] * n
        order = []

        def finish(task: int) -> bool:
            """Does all that the task needs, and then the task. Fails on a cycle."""
            if state[task] == OPEN:
                return False
            is_new = state[task] == NEW
            state[task] = OPEN
            for needed in needs[task]:
                if not finish(needed):
                    return False
            state[task] = DONE
            if is_new:
                order.append(task)
            return True

        return order if all(finish(task) for task in range(n)) else []
