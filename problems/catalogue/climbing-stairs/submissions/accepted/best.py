class Solution:
    def climbStairs(self, n: int) -> int:
        # The ways to reach the floor, and the first stair.
        below, here = 1, 1
        for _ in range(n - 1):
            below, here = here, below + here
        return here
