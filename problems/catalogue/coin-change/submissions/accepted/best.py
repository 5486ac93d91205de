class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        # No payment has this many coins.
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
