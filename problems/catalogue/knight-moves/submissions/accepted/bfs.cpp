#include <queue>
#include <utility>
#include <vector>

class Solution {
public:
    int knightMoves(int rows, int columns, std::vector<int>& knight, std::vector<int>& target) {
        // Every jump is one move, so the first visit to a square is by the fewest moves.
        std::vector<std::vector<int>> moves(rows, std::vector<int>(columns, -1));
        moves[knight[0]][knight[1]] = 0;
        std::queue<std::pair<int, int>> queue;
        queue.emplace(knight[0], knight[1]);
        while (!queue.empty()) {
            const auto [fromY, fromX] = queue.front();
            queue.pop();
            if (fromY == target[0] && fromX == target[1]) {
                return moves[fromY][fromX];
            }
            for (const auto& [down, right] : jumps) {
                const int y = fromY + down;
                const int x = fromX + right;
                if (0 <= y && y < rows && 0 <= x && x < columns && moves[y][x] == -1) {
                    moves[y][x] = moves[fromY][fromX] + 1;
                    queue.emplace(y, x);
                }
            }
        }
        return -1;
    }

private:
    static constexpr std::pair<int, int> jumps[] = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
    };
};
