class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        def paths_from(row: int, column: int) -> int:
            if row == m or column == n:
                return 0
            if row == m - 1 and column == n - 1:
                return 1
            return paths_from(row + 1, column) + paths_from(row, column + 1)

        return paths_from(0, 0)
