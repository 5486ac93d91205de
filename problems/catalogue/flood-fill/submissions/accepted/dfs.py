class Solution:
    def floodFill(
        self, image: list[list[int]], row: int, column: int, colour: int
    ) -> list[list[int]]:
        rows, columns = len(image), len(image[0])
        old = image[row][column]

        def paint(y: int, x: int) -> None:
            if 0 <= y < rows and 0 <= x < columns and image[y][x] == old:
                image[y][x] = colour
                paint(y - 1, x)
                paint(y + 1, x)
                paint(y, x - 1)
                paint(y, x + 1)

        # The new paint is the visited mark, which works only if it differs from the old.
        if old != colour:
            paint(row, column)
        return image
