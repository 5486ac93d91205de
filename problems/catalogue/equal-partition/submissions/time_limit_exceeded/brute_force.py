class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        def can_fill(index: int, room: int) -> bool:
            if room == 0:
                return True
            if room < 0 or index == len(nums):
                return False
            return can_fill(index + 1, room - nums[index]) or can_fill(index + 1, room)

        return sum(nums) % 2 == 0 and can_fill(0, sum(nums) // 2)
