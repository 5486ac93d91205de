class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1]
        for total in range(1, amount + 1):
            count = sum([ways[total - coin] for coin in coins if coin <= total])
            # As a 32-bit integer wraps round in Java or C++.
            ways.append((count + 2**31) % 2**32 - 2**31)
        return ways[amount]
