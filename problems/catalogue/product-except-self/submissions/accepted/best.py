class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        answer = []
        before = 1
        for number in nums:
            answer.append(before)
            before *= number
        after = 1
        for i in reversed(range(len(nums))):
            answer[i] *= after
            after *= nums[i]
        return answer
