class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["word"] = word
        found, taken = [], set()

        def visit(r, c, parent):
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return
            if board[r][c] not in parent or (r, c) in taken:
                return
            node = parent[board[r][c]]
            if "word" in node:
                found.append(node["word"])
            taken.add((r, c))
            for step in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                visit(*step, node)
            taken.remove((r, c))

        for r in range(len(board)):
            for c in range(len(board[0])):
                visit(r, c, root)
        return sorted(found)
