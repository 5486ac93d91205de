WORD = "word"  # A node maps each letter to a child, and this key to the word that ends there.
TAKEN = "#"  # No word has this letter, so no path enters such a tile.


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node[WORD] = word

        rows, columns = len(board), len(board[0])
        found = []

        def visit(row: int, column: int, parent: dict) -> None:
            letter = board[row][column]
            if letter not in parent:
                return
            node = parent[letter]
            if WORD in node:
                found.append(node.pop(WORD))
            board[row][column] = TAKEN
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns:
                    visit(r, c, node)
            board[row][column] = letter
            if not node:  # Every word that begins like this has been found.
                del parent[letter]

        for row in range(rows):
            for column in range(columns):
                visit(row, column, root)
        return found
