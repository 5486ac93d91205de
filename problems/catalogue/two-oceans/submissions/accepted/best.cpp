class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), columns = heights[0].size();
        auto pacific = climb(heights, 0, 0), atlantic = climb(heights, rows - 1, columns - 1);
        vector<vector<int>> cells;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) {
                    cells.push_back({r, c});
                }
            }
        }
        return cells;
    }

private:
    // Marks the cells that drain into the ocean beside this row and this column.
    vector<vector<bool>> climb(const vector<vector<int>>& heights, int shoreRow, int shoreColumn) {
        int rows = heights.size(), columns = heights[0].size();
        vector<vector<bool>> reached(rows, vector<bool>(columns));
        vector<pair<int, int>> stack;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (r == shoreRow || c == shoreColumn) {
                    reached[r][c] = true;
                    stack.emplace_back(r, c);
                }
            }
        }
        while (!stack.empty()) {
            auto [y, x] = stack.back();
            stack.pop_back();
            for (auto [r, c] : {pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
                bool isNew = r >= 0 && r < rows && c >= 0 && c < columns && !reached[r][c];
                if (isNew && heights[r][c] >= heights[y][x]) {
                    reached[r][c] = true;
                    stack.emplace_back(r, c);
                }
            }
        }
        return reached;
    }
};
