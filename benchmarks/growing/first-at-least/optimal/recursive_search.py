class Solution:
    def firstAtLeast(self, numbers, queries):
        def search(lo, hi, q):
            if lo > hi:
                return lo
            mid = (lo + hi) // 2
            if numbers[mid] >= q:
                return search(lo, mid - 1, q)
            return search(mid + 1, hi, q)
        return [search(0, len(numbers) - 1, q) for q in queries]
