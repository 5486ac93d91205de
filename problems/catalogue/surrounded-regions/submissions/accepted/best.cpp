class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), columns = board[0].size();
        vector<pair<int, int>> stack;
        for (int r = 0; r < rows; r++) {
            stack.emplace_back(r, 0);
            stack.emplace_back(r, columns - 1);
        }
        for (int c = 0; c < columns; c++) {
            stack.emplace_back(0, c);
            stack.emplace_back(rows - 1, c);
        }
        while (!stack.empty()) {
            auto [r, c] = stack.back();
            stack.pop_back();
            if (r >= 0 && r < rows && c >= 0 && c < columns && board[r][c] == 'O') {
                board[r][c] = 'S';  // Safe.
                stack.insert(stack.end(), {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
            }
        }
        for (auto& row : board) {
            for (char& stone : row) {
                stone = stone == 'S' ? 'O' : 'X';
            }
        }
    }
};
