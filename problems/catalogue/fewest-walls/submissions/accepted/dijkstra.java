import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Offer(int walls, int row, int column) {}

    public int fewestWalls(String[] grid) {
        int height = grid.length;
        int width = grid[0].length();

        // A cell costs the same from every side, so its first offer is its best.
        boolean[][] seen = new boolean[height][width];
        seen[0][0] = true;
        Queue<Offer> heap = new PriorityQueue<>(Comparator.comparingInt(Offer::walls));
        heap.add(new Offer(grid[0].charAt(0) == '#' ? 1 : 0, 0, 0));
        while (true) {
            Offer best = heap.remove();
            if (best.row() == height - 1 && best.column() == width - 1) {
                return best.walls();
            }
            for (int[] step : STEPS) {
                int r = best.row() + step[0];
                int c = best.column() + step[1];
                if (r >= 0 && r < height && c >= 0 && c < width && !seen[r][c]) {
                    seen[r][c] = true;
                    heap.add(new Offer(best.walls() + (grid[r].charAt(c) == '#' ? 1 : 0), r, c));
                }
            }
        }
    }
}
