class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        answer = []
        for skipped in range(len(nums)):
            product = 1
            for i, number in enumerate(nums):
                if i != skipped:
                    product *= number
            answer.append(product)
        return answer
