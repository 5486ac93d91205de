class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest = 0
        rising = []
        for right, height in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] > height:
                start = rising.pop()
                largest = max(largest, heights[start] * (right - start))
            rising.append(right)
        return largest
