class Solution:
    def firstAtLeast(self, numbers: List[int], queries: List[int]) -> List[int]:
        def lower_bound(x):
            lo, hi = 0, len(numbers)
            while lo < hi:
                mid = (lo + hi) // 2
                if numbers[mid] < x:
                    lo = mid
                else:
                    hi = mid
            return lo

        return [lower_bound(q) for q in queries]
