import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int last = board.length * board.length;

        // Every roll costs the same, so the first visit to a square is by the fewest rolls.
        int[] rolls = new int[last + 1];
        Arrays.fill(rolls, -1);
        rolls[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int square = queue.remove();
            if (square == last) {
                return rolls[square];
            }
            for (int landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
                int end = destination(board, landing);
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    queue.add(end);
                }
            }
        }
        return -1;
    }

    /** Where a roll that lands on this square ends. */
    private static int destination(int[][] board, int square) {
        int n = board.length;
        int row = (square - 1) / n;
        int column = (square - 1) % n;
        if (row % 2 == 1) {
            column = n - 1 - column;
        }
        int jump = board[n - 1 - row][column];
        return jump == -1 ? square : jump;
    }
}
