class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        left_rim = right_rim = water = 0
        while left < right:
            left_rim = max(left_rim, height[left])
            right_rim = max(right_rim, height[right])
            # The lower rim sets the level on its side, whatever stands in between.
            if left_rim < right_rim:
                water += left_rim - height[left]
                left += 1
            else:
                water += right_rim - height[right]
                right -= 1
        return water
