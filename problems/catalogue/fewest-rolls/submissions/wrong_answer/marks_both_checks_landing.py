# Marks a jump's end too, so no later roll can land on it.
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
                if landing not in seen:
                    seen.update((landing, end))
                    queue.append((end, rolls + 1))
        return -1
