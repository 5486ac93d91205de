# Sorts the tasks by the number of rules that hold them back.
class Solution:
    def orderTasks(self, n: int, rules: list[list[int]]) -> list[int]:
        waiting_for = [0] * n
        for _, after in rules:
            waiting_for[after] += 1
        return sorted(range(n), key=waiting_for.__getitem__) if 0 in waiting_for else []
