class Solution:
    def climbStairs(self, n: int) -> int:
        def ways_from(stair: int) -> int:
            if stair >= n:
                return 1 if stair == n else 0
            return ways_from(stair + 1) + ways_from(stair + 2)

        return ways_from(0)
