# Searches the whole forest from each fire, and keeps each tree's earliest minute.
from collections import deque


class Solution:
    def minutesToBurn(self, forest: list[str]) -> int:
        rows, columns = len(forest), len(forest[0])
        cells = [list(line) for line in forest]
        trees = sum(line.count("T") for line in forest)

        fires = [(y, x) for y in range(rows) for x in range(columns) if cells[y][x] == "F"]
        earliest = {}
        for fire in fires:
            minutes = {fire: 0}
            queue = deque([fire])
            while queue:
                y, x = queue.popleft()
                for cell in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    is_inside = 0 <= cell[0] < rows and 0 <= cell[1] < columns
                    if is_inside and cells[cell[0]][cell[1]] == "T" and cell not in minutes:
                        minutes[cell] = minutes[y, x] + 1
                        earliest[cell] = min(minutes[cell], earliest.get(cell, minutes[cell]))
                        queue.append(cell)
        return max(earliest.values(), default=0) if len(earliest) == trees else -1
