class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        # Running maxima from both ends of each block of k numbers.
        forwards, backwards = [], []
        for start in range(0, len(nums), k):
            block = nums[start : start + k]
            forwards += self.running_maxima(block)
            backwards += self.running_maxima(block[::-1])[::-1]
        return list(map(max, backwards, forwards[k - 1 :]))

    def running_maxima(self, numbers: list[int]) -> list[int]:
        largest, maxima = 0, []
        for number in numbers:
            largest = max(largest, number)
            maxima.append(largest)
        return maxima
