class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = [True] + [False] * half
        for weight in nums:
            # Downwards, so that no total builds on one that already holds this item.
            for total in range(half, weight - 1, -1):
                if reachable[total - weight]:
                    reachable[total] = True
        return reachable[half]
