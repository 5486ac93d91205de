class Solution:
    def canSplit(self, n, rivals):
        parent = {}

        def find(x):
            parent.setdefault(x, x)
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        for a, b in rivals:
            parent[find((a, "red"))] = find((b, "blue"))
            parent[find((a, "blue"))] = find((b, "red"))
        return all(find((p, "red")) != find((p, "blue")) for p in range(n))
