class Solution:
    def orderTasks(self, n: int, rules: List[List[int]]) -> List[int]:
        prereq = {t: [] for t in range(n)}
        for a, b in rules:
            prereq[b].append(a)
        output = []
        done, visiting = set(), set()

        def dfs(task):
            if task in visiting:
                return False
            if task in done:
                return True
            visiting.add(task)
            for pre in prereq[task]:
                if not dfs(pre):
                    return False
            done.add(task)
            output.append(task)
            return True

        for t in range(n):
            if not dfs(t):
                return []
        return output
