class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        // Along a diagonal, either row - column or row + column stays the same.
        vector<bool> columns(n), differences(2 * n - 1), sums(2 * n - 1);

        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.push_back(board);
                return;
            }
            for (int column = 0; column < n; column++) {
                int difference = row - column + n - 1, sum = row + column;
                if (columns[column] || differences[difference] || sums[sum]) {
                    continue;
                }
                board[row][column] = 'Q';
                columns[column] = differences[difference] = sums[sum] = true;
                place(row + 1);
                columns[column] = differences[difference] = sums[sum] = false;
                board[row][column] = '.';
            }
        };

        place(0);
        return boards;
    }
};
