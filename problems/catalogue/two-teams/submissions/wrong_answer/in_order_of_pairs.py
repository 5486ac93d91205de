# Places the players pair by pair, and never revises a guess.
class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        team = [None] * n
        for a, b in rivals:
            if team[a] is None:
                team[a] = 0 if team[b] is None else 1 - team[b]
            if team[b] is None:
                team[b] = 1 - team[a]
            if team[a] == team[b]:
                return False
        return True
