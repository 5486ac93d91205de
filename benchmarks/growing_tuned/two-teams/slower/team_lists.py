class Solution:
    def canSplit(self, n: int, rivals: List[List[int]]) -> bool:
        graph = [[] for _ in range(n)]
        for a, b in rivals:
            graph[a].append(b)
            graph[b].append(a)
        teams = [[], []]
        for start in range(n):
            if start in teams[0] or start in teams[1]:
                continue
            teams[0].append(start)
            queue = deque([(start, 0)])
            while queue:
                player, side = queue.popleft()
                for rival in graph[player]:
                    if rival in teams[side]:
                        return False
                    if rival not in teams[1 - side]:
                        teams[1 - side].append(rival)
                        queue.append((rival, 1 - side))
        return True
