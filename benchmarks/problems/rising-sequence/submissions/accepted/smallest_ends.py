class Solution:
    def longestRising(self, numbers: list[int]) -> int:
        ends = []
        for number in numbers:
            place = bisect_left(ends, number)
            if place == len(ends):
                ends.append(number)
            else:
                ends[place] = number
        return len(ends)
