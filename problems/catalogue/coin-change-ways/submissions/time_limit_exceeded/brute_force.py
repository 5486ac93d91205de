class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        def ways_from(index: int, left: int) -> int:
            if left == 0:
                return 1
            if left < 0 or index == len(coins):
                return 0
            return ways_from(index, left - coins[index]) + ways_from(index + 1, left)

        return ways_from(0, amount)
