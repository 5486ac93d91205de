class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for place, column in enumerate(height):
            water += min(max(height[: place + 1]), max(height[place:])) - column
        return water
