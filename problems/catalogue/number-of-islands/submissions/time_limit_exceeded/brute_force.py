class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}

        def island_of(start: tuple[int, int]) -> set[tuple[int, int]]:
            island, newest = set(), {start}
            while newest:
                island |= newest
                around = set()
                for r, c in newest:
                    around.update([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
                newest = (around & land) - island
            return island

        return len({min(island_of(cell)) for cell in land})
