import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Cell(int row, int column) {}

    public int fewestWalls(String[] grid) {
        int height = grid.length;
        int width = grid[0].length();
        int[][] walls = new int[height][width];
        for (int[] row : walls) {
            Arrays.fill(row, Integer.MAX_VALUE);
        }
        walls[0][0] = grid[0].charAt(0) == '#' ? 1 : 0;

        // Free steps join at the front and walls at the back, so cells leave in order of cost.
        Deque<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (true) {
            Cell cell = queue.removeFirst();
            int broken = walls[cell.row()][cell.column()];
            if (cell.row() == height - 1 && cell.column() == width - 1) {
                return broken;
            }
            for (int[] step : STEPS) {
                int r = cell.row() + step[0];
                int c = cell.column() + step[1];
                if (r < 0 || r >= height || c < 0 || c >= width) {
                    continue;
                }
                int cost = grid[r].charAt(c) == '#' ? 1 : 0;
                if (broken + cost < walls[r][c]) {
                    walls[r][c] = broken + cost;
                    if (cost == 0) {
                        queue.addFirst(new Cell(r, c));
                    } else {
                        queue.addLast(new Cell(r, c));
                    }
                }
            }
        }
    }
}
