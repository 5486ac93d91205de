class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        n = len(edges)
        cables = [[] for _ in range(n + 1)]
        for index, (a, b) in enumerate(edges):
            cables[a].append((b, index))
            cables[b].append((a, index))

        def is_spare(unplugged: int) -> bool:
            seen, stack = {1}, [1]
            while stack:
                for other, index in cables[stack.pop()]:
                    if index != unplugged and other not in seen:
                        seen.add(other)
                        stack.append(other)
            return len(seen) == n

        return next(edges[index] for index in reversed(range(n)) if is_spare(index))
