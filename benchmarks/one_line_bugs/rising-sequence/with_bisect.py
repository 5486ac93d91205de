import bisect


class Solution:
    def longestRising(self, numbers: List[int]) -> int:
        sub = []
        for num in numbers:
            i = bisect.bisect(sub, num)
            if i == len(sub):
                sub.append(num)
            else:
                sub[i] = num
        return len(sub)
