class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        letters = {(r, c): letter for r, line in enumerate(board) for c, letter in enumerate(line)}
        paths = [(cell,) for cell in letters if letters[cell] == word[0]]
        for letter in word[1:]:
            longer = []
            for path in paths:
                r, c = path[-1]
                for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if letters.get(cell) == letter and cell not in path:
                        longer.append((*path, cell))
            paths = longer
        return bool(paths)
