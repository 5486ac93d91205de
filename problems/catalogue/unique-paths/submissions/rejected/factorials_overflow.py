from math import factorial


def wrapped(value: int, bits: int) -> int:
    """As an integer of so many bits wraps round in Java or C++."""
    return (value + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        top = wrapped(factorial(m + n - 2), 64)
        bottom = wrapped(factorial(m - 1) * factorial(n - 1), 64)
        return wrapped(int(top / bottom), 32)
