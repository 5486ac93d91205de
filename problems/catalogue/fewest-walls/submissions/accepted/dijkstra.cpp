#include <functional>
#include <queue>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

class Solution {
public:
    int fewestWalls(std::vector<std::string>& grid) {
        constexpr std::pair<int, int> steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        const int height = grid.size();
        const int width = grid[0].size();

        // A cell costs the same from every side, so its first offer is its best.
        std::vector seen(height, std::vector<bool>(width));
        seen[0][0] = true;
        using Offer = std::tuple<int, int, int>;
        std::priority_queue<Offer, std::vector<Offer>, std::greater<>> heap;
        heap.emplace(grid[0][0] == '#', 0, 0);
        while (true) {
            const auto [walls, row, column] = heap.top();
            heap.pop();
            if (row == height - 1 && column == width - 1) {
                return walls;
            }
            for (const auto& [down, right] : steps) {
                const int r = row + down;
                const int c = column + right;
                if (r >= 0 && r < height && c >= 0 && c < width && !seen[r][c]) {
                    seen[r][c] = true;
                    heap.emplace(walls + (grid[r][c] == '#'), r, c);
                }
            }
        }
    }
};
