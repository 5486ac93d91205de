class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        // Only above the diagonal: a pair that is swapped twice is back where it began.
        for (int row = 0; row < n; row++) {
            for (int column = row + 1; column < n; column++) {
                int held = matrix[row][column];
                matrix[row][column] = matrix[column][row];
                matrix[column][row] = held;
            }
        }
        for (int[] cells : matrix) {
            for (int left = 0, right = n - 1; left < right; left++, right--) {
                int held = cells[left];
                cells[left] = cells[right];
                cells[right] = held;
            }
        }
    }
}
