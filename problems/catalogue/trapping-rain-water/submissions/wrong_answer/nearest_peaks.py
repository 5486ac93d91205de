class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = height[:], height[:]
        for place in range(1, len(height)):
            if height[place - 1] >= height[place]:
                left[place] = left[place - 1]
        for place in reversed(range(len(height) - 1)):
            if height[place + 1] >= height[place]:
                right[place] = right[place + 1]
        return sum(map(min, left, right)) - sum(height)
