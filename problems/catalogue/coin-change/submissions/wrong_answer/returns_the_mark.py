class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        fewest = [0] + [amount + 1] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return fewest[amount]
