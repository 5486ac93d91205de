import java.util.Arrays;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int last = n * n;

        // jumps[square] is the cell of that square; there is no square 0.
        int[] jumps = new int[last + 1];
        for (int height = 0; height < n; height++) {
            for (int step = 0; step < n; step++) {
                int column = height % 2 == 1 ? n - 1 - step : step;
                jumps[height * n + step + 1] = board[n - 1 - height][column];
            }
        }

        // A snake can improve a square that a sweep has passed, so sweep until nothing changes.
        int unreached = last + 1;
        int[] rolls = new int[last + 1];
        Arrays.fill(rolls, unreached);
        rolls[1] = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int square = 1; square < last; square++) {
                for (int landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
                    int end = jumps[landing] == -1 ? landing : jumps[landing];
                    if (rolls[square] + 1 < rolls[end]) {
                        rolls[end] = rolls[square] + 1;
                        changed = true;
                    }
                }
            }
        }
        return rolls[last] == unreached ? -1 : rolls[last];
    }
}
