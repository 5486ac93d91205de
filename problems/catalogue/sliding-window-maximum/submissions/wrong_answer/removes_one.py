from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates, answer = deque(), []
        for place, number in enumerate(nums):
            if candidates and candidates[0] == place - k:
                candidates.popleft()
            if candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(place)
            answer.append(nums[candidates[0]])
        return answer[k - 1 :]
