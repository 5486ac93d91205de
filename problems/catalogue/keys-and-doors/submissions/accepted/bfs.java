import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int KEY_SETS = 1 << 6;
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** Bit 0 of the keys is a, bit 1 is b, and so on. */
    private record Visit(int row, int column, int keys, int steps) {}

    public int fewestSteps(String[] grid) {
        int height = grid.length;
        int width = grid[0].length();
        int start = String.join("", grid).indexOf('@');

        // A state is a cell and the keys in hand.
        boolean[][][] seen = new boolean[height][width][KEY_SETS];
        seen[start / width][start % width][0] = true;
        Queue<Visit> queue = new ArrayDeque<>();
        queue.add(new Visit(start / width, start % width, 0, 0));
        while (!queue.isEmpty()) {
            Visit visit = queue.remove();
            if (grid[visit.row()].charAt(visit.column()) == '>') {
                return visit.steps();
            }
            for (int[] move : MOVES) {
                int r = visit.row() + move[0];
                int c = visit.column() + move[1];
                if (r < 0 || r >= height || c < 0 || c >= width || grid[r].charAt(c) == '#') {
                    continue;
                }
                char cell = grid[r].charAt(c);
                int held = visit.keys();
                if (Character.isUpperCase(cell) && (held & 1 << (cell - 'A')) == 0) {
                    continue;
                }
                if (Character.isLowerCase(cell)) {
                    held |= 1 << (cell - 'a');
                }
                if (!seen[r][c][held]) {
                    seen[r][c][held] = true;
                    queue.add(new Visit(r, c, held, visit.steps() + 1));
                }
            }
        }
        return -1;
    }
}
