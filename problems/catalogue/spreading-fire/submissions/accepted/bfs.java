import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int minutesToBurn(String[] forest) {
        int rows = forest.length;
        int columns = forest[0].length();
        char[][] cells = new char[rows][];
        int trees = 0;

        // All fires start together, so they all belong to the first front.
        List<int[]> front = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            cells[y] = forest[y].toCharArray();
            for (int x = 0; x < columns; x++) {
                if (cells[y][x] == 'F') {
                    front.add(new int[] {y, x});
                } else if (cells[y][x] == 'T') {
                    trees++;
                }
            }
        }
        int minutes = 0;
        while (!front.isEmpty() && trees > 0) {
            List<int[]> caught = new ArrayList<>();
            for (int[] cell : front) {
                for (int[] side : SIDES) {
                    int y = cell[0] + side[0];
                    int x = cell[1] + side[1];
                    if (0 <= y && y < rows && 0 <= x && x < columns && cells[y][x] == 'T') {
                        cells[y][x] = 'F';
                        caught.add(new int[] {y, x});
                    }
                }
            }
            trees -= caught.size();
            front = caught;
            minutes++;
        }
        return trees > 0 ? -1 : minutes;
    }
}
