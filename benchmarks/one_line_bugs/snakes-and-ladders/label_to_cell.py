from collections import deque


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def get_pos(label):
            r, c = divmod(label - 1, n)
            if r % 2 == 1:
                c = n - c
            return n - 1 - r, c

        q = deque([(1, 0)])
        seen = {1}
        while q:
            label, moves = q.popleft()
            if label == n * n:
                return moves
            for nxt in range(label + 1, min(label + 6, n * n) + 1):
                r, c = get_pos(nxt)
                if board[r][c] != -1:
                    nxt = board[r][c]
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, moves + 1))
        return -1
