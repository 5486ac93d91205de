#include <vector>

class Solution {
public:
    std::vector<std::vector<int>> floodFill(std::vector<std::vector<int>>& image, int row,
                                            int column, int colour) {
        const int old = image[row][column];
        // The new paint is the visited mark, which works only if it differs from the old.
        if (old != colour) {
            paint(image, row, column, old, colour);
        }
        return image;
    }

private:
    static void paint(std::vector<std::vector<int>>& image, int y, int x, int old, int colour) {
        const int rows = image.size();
        const int columns = image[0].size();
        if (y < 0 || y >= rows || x < 0 || x >= columns || image[y][x] != old) {
            return;
        }
        image[y][x] = colour;
        paint(image, y - 1, x, old, colour);
        paint(image, y + 1, x, old, colour);
        paint(image, y, x - 1, old, colour);
        paint(image, y, x + 1, old, colour);
    }
};
