# Returns the tasks that could be done.
from collections import deque


class Solution:
    def orderTasks(self, n: int, rules: list[list[int]]) -> list[int]:
        followers = [[] for _ in range(n)]
        waiting_for = [0] * n
        for before, after in rules:
            followers[before].append(after)
            waiting_for[after] += 1

        ready = deque(task for task in range(n) if waiting_for[task] == 0)
        order = []
        while ready:
            task = ready.popleft()
            order.append(task)
            for follower in followers[task]:
                waiting_for[follower] -= 1
                if waiting_for[follower] == 0:
                    ready.append(follower)

        return order
