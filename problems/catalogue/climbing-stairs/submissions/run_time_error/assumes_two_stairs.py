class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0] * (n + 1)
        ways[1] = 1
        ways[2] = 2
        for stair in range(3, n + 1):
            ways[stair] = ways[stair - 1] + ways[stair - 2]
        return ways[n]
