// Sweeps over the whole grid until no count improves.
#include <climits>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    int fewestWalls(std::vector<std::string>& grid) {
        constexpr std::pair<int, int> steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        const int height = grid.size();
        const int width = grid[0].size();
        std::vector walls(height, std::vector<int>(width, INT_MAX));
        walls[0][0] = grid[0][0] == '#';

        for (bool improved = true; improved;) {
            improved = false;
            for (int row = 0; row < height; ++row) {
                for (int column = 0; column < width; ++column) {
                    for (const auto& [down, right] : steps) {
                        const int r = row + down;
                        const int c = column + right;
                        if (r < 0 || r >= height || c < 0 || c >= width) {
                            continue;
                        }
                        const int count = walls[row][column] + (grid[r][c] == '#');
                        if (count < walls[r][c]) {
                            walls[r][c] = count;
                            improved = true;
                        }
                    }
                }
            }
        }
        return walls.back().back();
    }
};
