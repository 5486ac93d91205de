class Solution {
public:
    void solve(vector<vector<char>>& board) {
        const auto before = board;
        for (size_t r = 0; r < board.size(); r++) {
            for (size_t c = 0; c < board[0].size(); c++) {
                if (before[r][c] == 'O' && !escapes(before, r, c)) {
                    board[r][c] = 'X';
                }
            }
        }
    }

private:
    bool escapes(const vector<vector<char>>& board, int row, int column) {
        int rows = board.size(), columns = board[0].size();
        vector<bool> seen(rows * columns);
        seen[row * columns + column] = true;
        vector<pair<int, int>> stack{{row, column}};
        while (!stack.empty()) {
            auto [y, x] = stack.back();
            stack.pop_back();
            if (y == 0 || y == rows - 1 || x == 0 || x == columns - 1) {
                return true;
            }
            for (auto [r, c] : {pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
                if (board[r][c] == 'O' && !seen[r * columns + c]) {
                    seen[r * columns + c] = true;
                    stack.emplace_back(r, c);
                }
            }
        }
        return false;
    }
};
