class Solution {
    public int[][] floodFill(int[][] image, int row, int column, int colour) {
        int old = image[row][column];
        // The new paint is the visited mark, which works only if it differs from the old.
        if (old != colour) {
            paint(image, row, column, old, colour);
        }
        return image;
    }

    private static void paint(int[][] image, int y, int x, int old, int colour) {
        if (y < 0 || y >= image.length || x < 0 || x >= image[0].length || image[y][x] != old) {
            return;
        }
        image[y][x] = colour;
        paint(image, y - 1, x, old, colour);
        paint(image, y + 1, x, old, colour);
        paint(image, y, x - 1, old, colour);
        paint(image, y, x + 1, old, colour);
    }
}
