class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest = 0
        for first, lowest in enumerate(heights):
            for last in range(first, len(heights)):
                lowest = min(lowest, heights[last])
                largest = max(largest, lowest * (last - first + 1))
        return largest
