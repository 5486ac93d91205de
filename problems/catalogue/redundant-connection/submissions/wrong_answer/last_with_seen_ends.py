class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        seen, spare = set(), []
        for a, b in edges:
            if a in seen and b in seen:
                spare = [a, b]
            seen.update((a, b))
        return spare
