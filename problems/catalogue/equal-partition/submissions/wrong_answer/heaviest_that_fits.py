class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        room, odd = divmod(sum(nums), 2)
        for weight in sorted(nums, reverse=True):
            if weight <= room:
                room -= weight
        return not odd and room == 0
