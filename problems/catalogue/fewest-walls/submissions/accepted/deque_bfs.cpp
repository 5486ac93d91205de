#include <climits>
#include <deque>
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

        // Free steps join at the front and walls at the back, so cells leave in order of cost.
        std::deque<std::pair<int, int>> queue{{0, 0}};
        while (true) {
            const auto [row, column] = queue.front();
            queue.pop_front();
            if (row == height - 1 && column == width - 1) {
                return walls[row][column];
            }
            for (const auto& [down, right] : steps) {
                const int r = row + down;
                const int c = column + right;
                if (r < 0 || r >= height || c < 0 || c >= width) {
                    continue;
                }
                const int cost = grid[r][c] == '#';
                if (walls[row][column] + cost < walls[r][c]) {
                    walls[r][c] = walls[row][column] + cost;
                    if (cost == 0) {
                        queue.emplace_front(r, c);
                    } else {
                        queue.emplace_back(r, c);
                    }
                }
            }
        }
    }
};
