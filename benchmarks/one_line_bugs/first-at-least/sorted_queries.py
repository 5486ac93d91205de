class Solution:
    def firstAtLeast(self, numbers, queries):
        position = {}
        i = 0
        for q in sorted(queries):
            while numbers[i] < q and i < len(numbers):
                i += 1
            position[q] = i
        return [position[q] for q in queries]
