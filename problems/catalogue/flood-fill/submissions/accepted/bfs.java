import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] floodFill(int[][] image, int row, int column, int colour) {
        int rows = image.length;
        int columns = image[0].length;
        int old = image[row][column];
        // The new paint is the visited mark, which works only if it differs from the old.
        if (old == colour) {
            return image;
        }

        image[row][column] = colour;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        while (!queue.isEmpty()) {
            int[] pixel = queue.remove();
            for (int[] step : STEPS) {
                int y = pixel[0] + step[0];
                int x = pixel[1] + step[1];
                if (0 <= y && y < rows && 0 <= x && x < columns && image[y][x] == old) {
                    image[y][x] = colour;
                    queue.add(new int[] {y, x});
                }
            }
        }
        return image;
    }
}
