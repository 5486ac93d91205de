# Replaces the colour all over the image.
class Solution:
    def floodFill(
        self, image: list[list[int]], row: int, column: int, colour: int
    ) -> list[list[int]]:
        old = image[row][column]
        return [[colour if pixel == old else pixel for pixel in line] for line in image]
