# Searches from the first player who is listed, and no other.
from collections import deque


class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        rivals_of = [[] for _ in range(n)]
        for a, b in rivals:
            rivals_of[a].append(b)
            rivals_of[b].append(a)

        team = [None] * n
        for first in rivals[0][:1] if rivals else []:
            if team[first] is not None:
                continue
            team[first] = 0
            queue = deque([first])
            while queue:
                player = queue.popleft()
                for rival in rivals_of[player]:
                    if team[rival] is None:
                        team[rival] = 1 - team[player]
                        queue.append(rival)
                    elif team[rival] == team[player]:
                        return False
        return True
