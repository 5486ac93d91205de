#include <queue>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    int shortestPath(std::vector<std::string>& maze) {
        const int rows = maze.size();
        const int columns = maze[0].size();

        // Every step costs the same, so the first visit to a cell is by the fewest steps.
        std::vector<std::vector<int>> steps(rows, std::vector<int>(columns, -1));
        std::queue<std::pair<int, int>> queue;
        for (int y = 0; y < rows; ++y) {
            if (const auto x = maze[y].find('S'); x != std::string::npos) {
                steps[y][x] = 0;
                queue.emplace(y, x);
            }
        }
        while (!queue.empty()) {
            const auto [fromY, fromX] = queue.front();
            queue.pop();
            if (maze[fromY][fromX] == 'E') {
                return steps[fromY][fromX];
            }
            for (const auto& [down, right] : moves) {
                const int y = fromY + down;
                const int x = fromX + right;
                const bool isInside = 0 <= y && y < rows && 0 <= x && x < columns;
                if (isInside && maze[y][x] != '#' && steps[y][x] == -1) {
                    steps[y][x] = steps[fromY][fromX] + 1;
                    queue.emplace(y, x);
                }
            }
        }
        return -1;
    }

private:
    static constexpr std::pair<int, int> moves[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
