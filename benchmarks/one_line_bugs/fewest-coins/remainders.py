from collections import deque


class Solution:
    def fewestCoins(self, coins: list[int], amount: int) -> int:
        queue = deque([(amount, 0)])
        visited = {amount}
        while queue:
            remaining, used = queue.popleft()
            if remaining == 0:
                return used
            for coin in coins:
                rest = remaining - coin
                if rest <= 0:
                    continue
                if rest not in visited:
                    visited.add(rest)
                    queue.append((rest, used + 1))
        return -1
