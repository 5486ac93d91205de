#include <queue>
#include <utility>
#include <vector>

class Solution {
public:
    std::vector<std::vector<int>> floodFill(std::vector<std::vector<int>>& image, int row,
                                            int column, int colour) {
        const int rows = image.size();
        const int columns = image[0].size();
        const int old = image[row][column];
        // The new paint is the visited mark, which works only if it differs from the old.
        if (old == colour) {
            return image;
        }

        image[row][column] = colour;
        std::queue<std::pair<int, int>> queue;
        queue.emplace(row, column);
        while (!queue.empty()) {
            const auto [fromY, fromX] = queue.front();
            queue.pop();
            for (const auto& [down, right] : steps) {
                const int y = fromY + down;
                const int x = fromX + right;
                if (0 <= y && y < rows && 0 <= x && x < columns && image[y][x] == old) {
                    image[y][x] = colour;
                    queue.emplace(y, x);
                }
            }
        }
        return image;
    }

private:
    static constexpr std::pair<int, int> steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
