import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int[][] JUMPS = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
    };

    public int knightMoves(int rows, int columns, int[] knight, int[] target) {
        // Every jump is one move, so the first visit to a square is by the fewest moves.
        int[][] moves = new int[rows][columns];
        for (int[] row : moves) {
            Arrays.fill(row, -1);
        }
        moves[knight[0]][knight[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(knight);
        while (!queue.isEmpty()) {
            int[] square = queue.remove();
            int made = moves[square[0]][square[1]];
            if (Arrays.equals(square, target)) {
                return made;
            }
            for (int[] jump : JUMPS) {
                int y = square[0] + jump[0];
                int x = square[1] + jump[1];
                if (0 <= y && y < rows && 0 <= x && x < columns && moves[y][x] == -1) {
                    moves[y][x] = made + 1;
                    queue.add(new int[] {y, x});
                }
            }
        }
        return -1;
    }
}
