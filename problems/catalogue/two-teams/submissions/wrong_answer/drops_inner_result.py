# Ignores what the recursive call returns.
class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        rivals_of = [[] for _ in range(n)]
        for a, b in rivals:
            rivals_of[a].append(b)
            rivals_of[b].append(a)
        team = [None] * n

        def place(player: int, side: int) -> bool:
            team[player] = side
            for rival in rivals_of[player]:
                if team[rival] is None:
                    place(rival, 1 - side)
                elif team[rival] == side:
                    return False
            return True

        return all(team[first] is not None or place(first, 0) for first in range(n))
