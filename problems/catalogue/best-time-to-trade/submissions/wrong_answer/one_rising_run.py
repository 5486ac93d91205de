from itertools import pairwise


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        paid, best = prices[0], 0
        for yesterday, today in pairwise(prices):
            if today < yesterday:
                paid = today
            best = max(best, today - paid)
        return best
