class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        best = 0
        while left < right:
            best = max(best, (right - left) * min(height[left], height[right]))
            # The shorter wall can hold no more with any nearer partner.
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
