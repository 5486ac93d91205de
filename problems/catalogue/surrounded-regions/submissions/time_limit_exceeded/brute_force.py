class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def escapes(start: tuple[int, int]) -> bool:
            seen, stack = {start}, [start]
            while stack:
                y, x = stack.pop()
                if y in (0, rows - 1) or x in (0, columns - 1):
                    return True
                for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    if board[r][c] == "O" and (r, c) not in seen:
                        seen.add((r, c))
                        stack.append((r, c))
            return False

        stones = [(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"]
        captured = [stone for stone in stones if not escapes(stone)]
        for r, c in captured:
            board[r][c] = "X"
