# Starts from the last fire that it sees.
class Solution:
    def minutesToBurn(self, forest: list[str]) -> int:
        rows, columns = len(forest), len(forest[0])
        cells = [list(line) for line in forest]
        trees = sum(line.count("T") for line in forest)

        front = [(y, x) for y in range(rows) for x in range(columns) if cells[y][x] == "F"][-1:]
        minutes = 0
        while front and trees:
            caught = []
            for y, x in front:
                for next_y, next_x in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    is_inside = 0 <= next_y < rows and 0 <= next_x < columns
                    if is_inside and cells[next_y][next_x] == "T":
                        cells[next_y][next_x] = "F"
                        caught.append((next_y, next_x))
            trees -= len(caught)
            front = caught
            minutes += 1
        return -1 if trees else minutes
