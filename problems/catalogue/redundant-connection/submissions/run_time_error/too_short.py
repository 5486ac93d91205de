class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges)))

        def find(node):
            return node if parent[node] == node else find(parent[node])

        for a, b in edges:
            if find(a) == find(b):
                return [a, b]
            parent[find(b)] = find(a)
        return []
