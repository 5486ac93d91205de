class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        # ways[total] counts the handfuls that use only the coins so far.
        ways = [1] + [0] * amount
        for coin in coins:
            # Upwards, so that a handful that holds this coin can take another.
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
