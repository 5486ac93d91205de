from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        # The places that could still be a window's largest. Their numbers fall.
        candidates = deque()
        answer = []
        for place, number in enumerate(nums):
            if candidates and candidates[0] == place - k:
                candidates.popleft()
            while candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(place)
            if place >= k - 1:
                answer.append(nums[candidates[0]])
        return answer
