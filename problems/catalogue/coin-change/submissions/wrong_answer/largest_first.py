class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        count = 0
        for coin in sorted(coins, reverse=True):
            count += amount // coin
            amount %= coin
        return -1 if amount else count
