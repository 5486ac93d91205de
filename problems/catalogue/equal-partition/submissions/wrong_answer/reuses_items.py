class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = [True] + [False] * half
        for weight in set(nums):
            for total in range(weight, half + 1):
                if reachable[total - weight]:
                    reachable[total] = True
        return reachable[half]
