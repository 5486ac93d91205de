import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int[] shortestRoute(int[][] board) {
        int[] ends = unroll(board);
        int last = ends.length - 1;

        // A shortest route to each square, or null if it has not been reached.
        int[][] routes = new int[last + 1][];
        routes[1] = new int[0];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int square = queue.remove();
            int rolls = routes[square].length;
            for (int roll = Math.min(6, last - square); roll >= 1; roll--) {
                int end = ends[square + roll];
                if (routes[end] == null) {
                    routes[end] = Arrays.copyOf(routes[square], rolls + 1);
                    routes[end][rolls] = roll;
                    queue.add(end);
                }
            }
        }
        return routes[last] == null ? new int[0] : routes[last];
    }

    /** For each square, where a roll that lands there ends. There is no square 0. */
    private static int[] unroll(int[][] board) {
        int n = board.length;
        int[] ends = new int[n * n + 1];
        for (int height = 0; height < n; height++) {
            for (int step = 0; step < n; step++) {
                int square = height * n + step + 1;
                int cell = board[n - 1 - height][height % 2 == 1 ? n - 1 - step : step];
                ends[square] = cell == -1 ? square : cell;
            }
        }
        return ends;
    }
}
