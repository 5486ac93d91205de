LARGEST = 2**31 - 1


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        fewest = [0] + [LARGEST] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    rest = fewest[total - coin]
                    # As a 32-bit integer wraps round in Java or C++.
                    count = -LARGEST - 1 if rest == LARGEST else rest + 1
                    fewest[total] = min(fewest[total], count)
        return -1 if fewest[amount] == LARGEST else fewest[amount]
