class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<int> queens(n);
        iota(queens.begin(), queens.end(), 0);
        do {
            bitset<32> sums, differences;
            for (int row = 0; row < n; row++) {
                sums.set(row + queens[row]);
                differences.set(row - queens[row] + n - 1);
            }
            if (sums.count() == queens.size() && differences.count() == queens.size()) {
                vector<string> board(n, string(n, '.'));
                for (int row = 0; row < n; row++) {
                    board[row][queens[row]] = 'Q';
                }
                boards.push_back(board);
            }
        } while (next_permutation(queens.begin(), queens.end()));
        return boards;
    }
};
