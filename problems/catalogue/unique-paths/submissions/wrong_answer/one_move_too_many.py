from math import comb


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        # As a 32-bit integer wraps round in Java or C++.
        return (comb(m + n, m) + 2**31) % 2**32 - 2**31
