class Solution:
    def rob(self, nums: list[int]) -> int:
        # The most coins from the houses so far: without the last of them, and from all.
        earlier, best = 0, 0
        for coins in nums:
            earlier, best = best, max(best, earlier + coins)
        return best
