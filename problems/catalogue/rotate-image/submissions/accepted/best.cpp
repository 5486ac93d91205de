class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        // Only above the diagonal: a pair that is swapped twice is back where it began.
        for (int row = 0; row < n; row++) {
            for (int column = row + 1; column < n; column++) {
                swap(matrix[row][column], matrix[column][row]);
            }
        }
        for (vector<int>& cells : matrix) {
            reverse(cells.begin(), cells.end());
        }
    }
};
