class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), columns = heights[0].size();
        vector<vector<int>> cells;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (reachesBoth(heights, r, c)) {
                    cells.push_back({r, c});
                }
            }
        }
        return cells;
    }

private:
    bool reachesBoth(const vector<vector<int>>& heights, int row, int column) {
        int rows = heights.size(), columns = heights[0].size();
        bool pacific = false, atlantic = false;
        vector<bool> wet(rows * columns);
        wet[row * columns + column] = true;
        vector<pair<int, int>> stack{{row, column}};
        while (!stack.empty() && !(pacific && atlantic)) {
            auto [y, x] = stack.back();
            stack.pop_back();
            for (auto [r, c] : {pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
                if (r < 0 || c < 0) {
                    pacific = true;
                } else if (r == rows || c == columns) {
                    atlantic = true;
                } else if (heights[r][c] <= heights[y][x] && !wet[r * columns + c]) {
                    wet[r * columns + c] = true;
                    stack.emplace_back(r, c);
                }
            }
        }
        return pacific && atlantic;
    }
};
