class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = min(piles), max(piles)
        while low < high:
            speed = (low + high) // 2
            if sum((pile + speed - 1) // speed for pile in piles) <= h:
                high = speed
            else:
                low = speed + 1
        return low
