class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest = 0
        rising = []  # Positions of the bars whose rectangles can still grow to the right.
        # A last bar of height 0 ends every rectangle.
        for right, height in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] >= height:
                top = heights[rising.pop()]
                left = rising[-1] if rising else -1
                largest = max(largest, top * (right - left - 1))
            rising.append(right)
        return largest
