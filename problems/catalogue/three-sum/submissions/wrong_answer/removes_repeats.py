class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        values = sorted(set(nums))
        triples = []
        for i, smallest in enumerate(values):
            left, right = i + 1, len(values) - 1
            while smallest < 0 and left < right:
                total = smallest + values[left] + values[right]
                if total == 0:
                    triples.append([smallest, values[left], values[right]])
                if total <= 0:
                    left += 1
                else:
                    right -= 1
        return triples
