from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        left = list(accumulate(height, max))
        right = list(accumulate(reversed(height), max))[::-1]
        water = 0
        for place in range(1, len(height) - 1):
            water += min(left[place - 1], right[place + 1]) - height[place]
        return water
