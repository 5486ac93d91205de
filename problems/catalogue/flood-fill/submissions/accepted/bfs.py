from collections import deque


class Solution:
    def floodFill(
        self, image: list[list[int]], row: int, column: int, colour: int
    ) -> list[list[int]]:
        rows, columns = len(image), len(image[0])
        old = image[row][column]
        # The new paint is the visited mark, which works only if it differs from the old.
        if old == colour:
            return image

        image[row][column] = colour
        queue = deque([(row, column)])
        while queue:
            y, x = queue.popleft()
            for next_y, next_x in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if 0 <= next_y < rows and 0 <= next_x < columns and image[next_y][next_x] == old:
                    image[next_y][next_x] = colour
                    queue.append((next_y, next_x))
        return image
