from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates, answer = deque(), []
        for place, number in enumerate(nums):
            if place >= k and candidates[0] == nums[place - k]:
                candidates.popleft()
            while candidates and candidates[-1] <= number:
                candidates.pop()
            candidates.append(number)
            answer.append(candidates[0])
        return answer[k - 1 :]
