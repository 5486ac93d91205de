import java.util.ArrayList;
import java.util.List;

class Solution {
    private List<List<String>> boards;
    private int[] queens; // The column of each row's queen.
    // Along a diagonal, either row - column or row + column stays the same.
    private boolean[] columns, differences, sums;

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        queens = new int[n];
        columns = new boolean[n];
        differences = new boolean[2 * n - 1];
        sums = new boolean[2 * n - 1];
        place(0, n);
        return boards;
    }

    private void place(int row, int n) {
        if (row == n) {
            List<String> board = new ArrayList<>();
            for (int column : queens) {
                board.add(".".repeat(column) + "Q" + ".".repeat(n - 1 - column));
            }
            boards.add(board);
            return;
        }
        for (int column = 0; column < n; column++) {
            int difference = row - column + n - 1, sum = row + column;
            if (columns[column] || differences[difference] || sums[sum]) {
                continue;
            }
            queens[row] = column;
            columns[column] = differences[difference] = sums[sum] = true;
            place(row + 1, n);
            columns[column] = differences[difference] = sums[sum] = false;
        }
    }
}
