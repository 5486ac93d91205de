class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [1] + [0] * n
        for stride in (1, 2):
            for stair in range(stride, n + 1):
                ways[stair] += ways[stair - stride]
        return ways[n]
