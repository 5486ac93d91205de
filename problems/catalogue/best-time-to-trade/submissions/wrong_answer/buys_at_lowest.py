class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        buy = prices.index(min(prices))
        return max(prices[buy:]) - prices[buy]
