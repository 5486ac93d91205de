class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low <= high:
            speed = (low + high) // 2
            hours = sum((pile + speed - 1) // speed for pile in piles)
            # As an int wraps round in Java or C++.
            if (hours + 2**31) % 2**32 - 2**31 <= h:
                high = speed - 1
            else:
                low = speed + 1
        return low
