class Solution:
    def firstAtLeast(self, numbers: list[int], queries: list[int]) -> list[int]:
        return [bisect_left(numbers, query) for query in queries]
