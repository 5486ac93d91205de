class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(m - 1):
            for column in range(1, n):
                # This entry still holds the square above. The one before is already in this row.
                paths[column] += paths[column - 1]
        return paths[-1]
