# Looks for two rivals who share a rival.
class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        rivals_of = [set() for _ in range(n)]
        for a, b in rivals:
            rivals_of[a].add(b)
            rivals_of[b].add(a)
        return not any(rivals_of[a] & rivals_of[b] for a, b in rivals)
