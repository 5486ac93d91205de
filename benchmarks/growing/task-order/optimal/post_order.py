import sys
from collections import defaultdict

class Solution:
    def orderTasks(self, n, rules):
        sys.setrecursionlimit(200000)
        needs = defaultdict(set)
        for a, b in rules:
            needs[b].add(a)
        state, order = {}, []

        def visit(t):
            if t in state:
                return state[t] == "done"
            state[t] = "open"
            for p in needs[t]:
                if not visit(p):
                    return False
            state[t] = "done"
            order.append(t)
            return True

        return order if all(visit(t) for t in range(n)) else []
