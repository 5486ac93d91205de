#include <bitset>
#include <cctype>
#include <queue>
#include <string>
#include <utility>
#include <vector>

class Solution {
    // Bit 0 of the keys is a, bit 1 is b, and so on.
    struct Visit {
        int row, column, keys, steps;
    };

public:
    int fewestSteps(std::vector<std::string>& grid) {
        constexpr std::pair<int, int> moves[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        const int height = grid.size();
        const int width = grid[0].size();

        // A state is a cell and the keys in hand.
        std::vector seen(height, std::vector<std::bitset<1 << 6>>(width));
        std::queue<Visit> queue;
        for (int row = 0; row < height; ++row) {
            for (int column = 0; column < width; ++column) {
                if (grid[row][column] == '@') {
                    seen[row][column][0] = true;
                    queue.push({row, column, 0, 0});
                }
            }
        }
        while (!queue.empty()) {
            const auto [row, column, keys, steps] = queue.front();
            queue.pop();
            if (grid[row][column] == '>') {
                return steps;
            }
            for (const auto& [down, right] : moves) {
                const int r = row + down;
                const int c = column + right;
                if (r < 0 || r >= height || c < 0 || c >= width || grid[r][c] == '#') {
                    continue;
                }
                const char cell = grid[r][c];
                if (std::isupper(cell) && !(keys & 1 << (cell - 'A'))) {
                    continue;
                }
                const int held = std::islower(cell) ? keys | 1 << (cell - 'a') : keys;
                if (!seen[r][c][held]) {
                    seen[r][c][held] = true;
                    queue.push({r, c, held, steps + 1});
                }
            }
        }
        return -1;
    }
};
