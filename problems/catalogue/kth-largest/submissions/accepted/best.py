from heapq import heapify, heapreplace


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest = nums[:k]  # The k largest so far, with the smallest of them on top.
        heapify(largest)
        for index in range(k, len(nums)):
            if nums[index] > largest[0]:
                heapreplace(largest, nums[index])
        return largest[0]
