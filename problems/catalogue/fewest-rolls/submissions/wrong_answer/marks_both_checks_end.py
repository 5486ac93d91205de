# Marks the landing square too, so no later jump can end on it.
from collections import deque


class Solution:
    def fewestRolls(self, jumps: list[int]) -> int:
        last = len(jumps) - 1

        seen = {0}
        queue = deque([(0, 0)])
        while queue:
            square, rolls = queue.popleft()
            if square == last:
                return rolls
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if end not in seen:
                    queue.append((end, rolls + 1))
                seen.update((landing, end))
        return -1
