class Solution:
    def trap(self, height: list[int]) -> int:
        rim = pool = water = 0
        for column in height:
            if column >= rim:
                water += pool
                rim, pool = column, 0
            else:
                pool += rim - column
        return water
