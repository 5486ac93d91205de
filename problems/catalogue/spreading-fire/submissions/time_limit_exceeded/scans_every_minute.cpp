// Looks through the whole map for the newest fires, every minute.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    int minutesToBurn(std::vector<std::string>& forest) {
        const int rows = forest.size();
        const int columns = forest[0].size();
        int trees = 0;
        for (const auto& line : forest) {
            trees += std::ranges::count(line, 'T');
        }

        int minutes = 0;
        for (; trees > 0; ++minutes) {
            std::vector<std::pair<int, int>> front;
            for (int y = 0; y < rows; ++y) {
                for (int x = 0; x < columns; ++x) {
                    if (forest[y][x] == 'F') {
                        forest[y][x] = '.';
                        front.emplace_back(y, x);
                    }
                }
            }
            if (front.empty()) {
                return -1;
            }
            for (const auto& [fromY, fromX] : front) {
                for (const auto& [down, right] : sides) {
                    const int y = fromY + down;
                    const int x = fromX + right;
                    if (0 <= y && y < rows && 0 <= x && x < columns && forest[y][x] == 'T') {
                        forest[y][x] = 'F';
                        --trees;
                    }
                }
            }
        }
        return minutes;
    }

private:
    static constexpr std::pair<int, int> sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
