class Solution:
    def fewestCoins(self, coins: List[int], amount: int) -> int:
        def go(i, left):
            if left == 0:
                return 0
            if left < 0 or i == len(coins):
                return float("inf")
            return min(1 + go(i, left - coins[i]), go(i + 1, left))

        res = go(0, amount)
        return -1 if res == float("inf") else res
