# Puts each player on the first team that has none of their rivals yet.
class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        rivals_of = [[] for _ in range(n)]
        for a, b in rivals:
            rivals_of[a].append(b)
            rivals_of[b].append(a)

        team = [None] * n
        for player in range(n):
            free = {0, 1} - {team[rival] for rival in rivals_of[player]}
            if not free:
                return False
            team[player] = min(free)
        return True
