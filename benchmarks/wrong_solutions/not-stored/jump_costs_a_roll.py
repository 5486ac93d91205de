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
        heap = [(0, 1)]
        while heap:
            cost, here = heappop(heap)
            for step in range(here + 1, min(here + 6, n * n) + 1):
                there = jump.get(step, step)
                total = cost + (2 if step in jump else 1)
                if total < best[there]:
                    best[there] = total
                    heappush(heap, (total, there))
        return best[-1] if best[-1] < inf else -1
