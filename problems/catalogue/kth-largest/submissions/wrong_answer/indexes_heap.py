from heapq import heapify


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        heap = [-number for number in nums]
        heapify(heap)
        return -heap[k - 1]
