import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;

class Solution {
    public int[] shortestRoute(int[][] board) {
        int[] ends = unroll(board);
        int last = ends.length - 1;

        // The square and the roll by which each square was first reached; 0 if it was not.
        int[] previous = new int[last + 1];
        int[] rolled = new int[last + 1];
        previous[1] = 1;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int square = queue.remove();
            for (int roll = 1; roll <= Math.min(6, last - square); roll++) {
                int end = ends[square + roll];
                if (previous[end] == 0) {
                    previous[end] = square;
                    rolled[end] = roll;
                    queue.add(end);
                }
            }
        }
        if (previous[last] == 0) {
            return new int[0];
        }

        Deque<Integer> route = new ArrayDeque<>();
        for (int square = last; square != 1; square = previous[square]) {
            route.addFirst(rolled[square]);
        }
        return route.stream().mapToInt(Integer::intValue).toArray();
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
