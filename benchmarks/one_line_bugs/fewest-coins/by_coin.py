import math


class Solution:
    def fewestCoins(self, coins, amount):
        table = [0] + [math.inf] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                table[total] = table[total - coin] + 1
        if table[-1] == math.inf:
            return -1
        return table[-1]
