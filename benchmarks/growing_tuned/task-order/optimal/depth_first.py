class Solution:
    def orderTasks(self, n: int, rules: List[List[int]]) -> List[int]:
        needs = defaultdict(set)
        for a, b in rules:
            needs[b].add(a)
        state = {}
        order = []

        def visit(task):
            if state.get(task) == "done":
                return
            if state.get(task) == "visiting":
                raise ValueError("cycle")
            state[task] = "visiting"
            for other in sorted(needs[task]):
                visit(other)
            state[task] = "done"
            order.append(task)

        try:
            for task in range(n):
                visit(task)
        except ValueError:
            return []
        return order
