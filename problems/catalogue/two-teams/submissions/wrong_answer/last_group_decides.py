# Each group's result replaces the one before.
from collections import deque


class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        rivals_of = [[] for _ in range(n)]
        for a, b in rivals:
            rivals_of[a].append(b)
            rivals_of[b].append(a)

        team = [None] * n
        for first in range(n):
            if team[first] is not None:
                continue
            team[first] = 0
            possible = True
            queue = deque([first])
            while queue:
                player = queue.popleft()
                for rival in rivals_of[player]:
                    if team[rival] is None:
                        team[rival] = 1 - team[player]
                        queue.append(rival)
                    elif team[rival] == team[player]:
                        possible = False
        return possible
