class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        tiles = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def traces(word: str, tile: tuple[int, int], path: list[tuple[int, int]]) -> bool:
            if tiles.get(tile) != word[0] or tile in path:
                return False
            r, c = tile
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            return len(word) == 1 or any(traces(word[1:], each, [*path, tile]) for each in around)

        return [word for word in words if any(traces(word, tile, []) for tile in tiles)]
