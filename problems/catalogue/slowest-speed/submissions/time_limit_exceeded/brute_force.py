from math import ceil


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        speed = 1
        while sum(ceil(pile / speed) for pile in piles) > h:
            speed += 1
        return speed
