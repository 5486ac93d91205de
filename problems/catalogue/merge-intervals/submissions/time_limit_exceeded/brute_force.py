class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged = []
        for start, end in intervals:
            apart = []
            for other in merged:
                if max(start, other[0]) <= min(end, other[1]):
                    start, end = min(start, other[0]), max(end, other[1])
                else:
                    apart.append(other)
            merged = [*apart, [start, end]]
        return merged
