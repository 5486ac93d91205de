class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        # Item p stands for "p's team", and item p + n for "the team that p is not on".
        parent = list(range(2 * n))

        def find(item: int) -> int:
            while parent[item] != item:
                parent[item] = parent[parent[item]]
                item = parent[item]
            return item

        for a, b in rivals:
            if find(a) == find(b):
                return False
            parent[find(a)] = find(b + n)
            parent[find(b)] = find(a + n)
        return True
