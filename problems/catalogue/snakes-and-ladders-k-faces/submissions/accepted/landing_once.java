import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int snakesAndLadders(int[][] board, int k) {
        int[] ends = unroll(board);
        int last = ends.length - 1;

        // skip[square] is the square itself until a roll lands on it, and then a later one.
        int[] skip = new int[last + 2];
        Arrays.setAll(skip, square -> square);

        int[] rolls = new int[last + 1];
        Arrays.fill(rolls, -1);
        rolls[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int square = queue.remove();
            int landing = firstUnused(skip, square + 1);
            while (landing <= Math.min(square + k, last)) {
                skip[landing] = landing + 1;
                int end = ends[landing];
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    queue.add(end);
                }
                landing = firstUnused(skip, landing);
            }
        }
        return rolls[last];
    }

    private static int firstUnused(int[] skip, int square) {
        while (skip[square] != square) {
            skip[square] = skip[skip[square]]; // Halves the way for the next call.
            square = skip[square];
        }
        return square;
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
