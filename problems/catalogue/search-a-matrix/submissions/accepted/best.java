class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int columns = matrix[0].length;
        int low = 0, high = matrix.length * columns - 1; // Positions in reading order.
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int number = matrix[middle / columns][middle % columns];
            if (number == target) return true;
            if (number < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return false;
    }
}
