#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    int minutesToBurn(std::vector<std::string>& forest) {
        const int rows = forest.size();
        const int columns = forest[0].size();
        int trees = 0;

        // All fires start together, so they all belong to the first front.
        std::vector<std::pair<int, int>> front;
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) {
                if (forest[y][x] == 'F') {
                    front.emplace_back(y, x);
                } else if (forest[y][x] == 'T') {
                    ++trees;
                }
            }
        }
        int minutes = 0;
        while (!front.empty() && trees > 0) {
            std::vector<std::pair<int, int>> caught;
            for (const auto& [fromY, fromX] : front) {
                for (const auto& [down, right] : sides) {
                    const int y = fromY + down;
                    const int x = fromX + right;
                    if (0 <= y && y < rows && 0 <= x && x < columns && forest[y][x] == 'T') {
                        forest[y][x] = 'F';
                        caught.emplace_back(y, x);
                    }
                }
            }
            trees -= caught.size();
            front = std::move(caught);
            ++minutes;
        }
        return trees > 0 ? -1 : minutes;
    }

private:
    static constexpr std::pair<int, int> sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
