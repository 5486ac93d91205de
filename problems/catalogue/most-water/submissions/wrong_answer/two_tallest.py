class Solution:
    def maxArea(self, height: list[int]) -> int:
        first, second = sorted(range(len(height)), key=lambda place: -height[place])[:2]
        return abs(first - second) * height[second]
