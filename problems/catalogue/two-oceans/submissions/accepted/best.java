import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] pacific = climb(heights, 0, 0);
        boolean[][] atlantic = climb(heights, rows - 1, columns - 1);
        List<List<Integer>> cells = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) {
                    cells.add(List.of(r, c));
                }
            }
        }
        return cells;
    }

    /** Marks the cells that drain into the ocean beside this row and this column. */
    private boolean[][] climb(int[][] heights, int shoreRow, int shoreColumn) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] reached = new boolean[rows][columns];
        Deque<int[]> stack = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (r == shoreRow || c == shoreColumn) {
                    reached[r][c] = true;
                    stack.push(new int[] {r, c});
                }
            }
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                boolean isNew = r >= 0 && r < rows && c >= 0 && c < columns && !reached[r][c];
                if (isNew && heights[r][c] >= heights[cell[0]][cell[1]]) {
                    reached[r][c] = true;
                    stack.push(new int[] {r, c});
                }
            }
        }
        return reached;
    }
}
