class Solution:
    def canJump(self, nums: list[int]) -> bool:
        last = len(nums) - 1
        seen, waiting = {0}, [0]
        while waiting:
            stone = waiting.pop()
            for step in range(1, min(nums[stone], last - stone) + 1):
                if stone + step not in seen:
                    seen.add(stone + step)
                    waiting.append(stone + step)
        return last in seen
