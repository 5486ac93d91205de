class Solution:
    def floodFill(self, image, row, column, colour):
        start = image[row][column]
        if start == colour:
            return image
        self.paint(image, row, column, start, colour)
        return image

    def paint(self, image, i, j, start, colour):
        if i >= len(image) or j >= len(image[0]):
            return
        if image[i][j] != start:
            return
        image[i][j] = colour
        self.paint(image, i + 1, j, start, colour)
        self.paint(image, i - 1, j, start, colour)
        self.paint(image, i, j + 1, start, colour)
        self.paint(image, i, j - 1, start, colour)
