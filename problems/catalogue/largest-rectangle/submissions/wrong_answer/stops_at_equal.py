class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        lefts, rights = self.reaches(heights), self.reaches(heights[::-1])[::-1]
        return max(h * (left + right + 1) for h, left, right in zip(heights, lefts, rights))

    def reaches(self, heights: list[int]) -> list[int]:
        found, rising = [], []
        for index, height in enumerate(heights):
            while rising and heights[rising[-1]] > height:
                rising.pop()
            found.append(index - rising[-1] - 1 if rising else index)
            rising.append(index)
        return found
