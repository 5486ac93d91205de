class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (size_t row = 0; row < grid.size(); row++) {
            for (size_t column = 0; column < grid[0].size(); column++) {
                if (grid[row][column] == '1') {
                    islands++;
                    sink(grid, row, column);
                }
            }
        }
        return islands;
    }

private:
    void sink(vector<vector<char>>& grid, int row, int column) {
        int rows = grid.size(), columns = grid[0].size();
        grid[row][column] = '0';
        vector<pair<int, int>> stack{{row, column}};
        while (!stack.empty()) {
            auto [y, x] = stack.back();
            stack.pop_back();
            for (auto [r, c] : {pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
                if (r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] == '1') {
                    // Sunk as it is pushed, so that it is pushed only once.
                    grid[r][c] = '0';
                    stack.emplace_back(r, c);
                }
            }
        }
    }
};
