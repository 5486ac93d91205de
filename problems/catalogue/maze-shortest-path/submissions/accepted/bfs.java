import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int shortestPath(String[] maze) {
        int rows = maze.length;
        int columns = maze[0].length();

        // Every step costs the same, so the first visit to a cell is by the fewest steps.
        int[][] steps = new int[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < rows; y++) {
            Arrays.fill(steps[y], -1);
            int x = maze[y].indexOf('S');
            if (x != -1) {
                steps[y][x] = 0;
                queue.add(new int[] {y, x});
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int taken = steps[cell[0]][cell[1]];
            if (maze[cell[0]].charAt(cell[1]) == 'E') {
                return taken;
            }
            for (int[] move : MOVES) {
                int y = cell[0] + move[0];
                int x = cell[1] + move[1];
                boolean isInside = 0 <= y && y < rows && 0 <= x && x < columns;
                if (isInside && maze[y].charAt(x) != '#' && steps[y][x] == -1) {
                    steps[y][x] = taken + 1;
                    queue.add(new int[] {y, x});
                }
            }
        }
        return -1;
    }
}
