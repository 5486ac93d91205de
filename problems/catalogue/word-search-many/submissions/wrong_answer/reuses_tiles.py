class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["word"] = word
        found = set()

        def visit(r, c, parent):
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return
            if board[r][c] not in parent:
                return
            node = parent[board[r][c]]
            if "word" in node:
                found.add(node["word"])
            for step in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                visit(*step, node)

        for r in range(len(board)):
            for c in range(len(board[0])):
                visit(r, c, root)
        return sorted(found)
