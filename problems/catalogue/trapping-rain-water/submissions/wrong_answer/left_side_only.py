class Solution:
    def trap(self, height: list[int]) -> int:
        rim = water = 0
        for column in height:
            rim = max(rim, column)
            water += rim - column
        return water
