class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def find(node):
            return node if parent[node] == node else find(parent[node])

        for a, b in reversed(edges):
            if find(a) == find(b):
                return [a, b]
            parent[find(b)] = find(a)
        return []
