class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        jump = {}
        label = 1
        columns = list(range(n))
        for r in range(n - 1, -1, -1):
            for c in columns:
                if board[r][c] != -1:
                    jump[label] = board[r][c]
                label += 1
            columns.reverse()
        best = [inf] * (n * n + 1)
        best[1] = 0
        for here in range(1, n * n):
            cost = best[here]
            for step in range(here + 1, min(here + 6, n * n) + 1):
                there = jump.get(step, step)
                best[there] = min(best[there], cost + 1)
        return best[-1] if best[-1] < inf else -1
