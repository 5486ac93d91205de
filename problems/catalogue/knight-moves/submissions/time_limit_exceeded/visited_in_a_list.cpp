// Looks through a list to see whether a square has been visited.
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

class Solution {
    using Square = std::pair<int, int>;

public:
    int knightMoves(int rows, int columns, std::vector<int>& knight, std::vector<int>& target) {
        const Square start{knight[0], knight[1]}, goal{target[0], target[1]};
        std::vector<Square> seen{start};
        std::queue<std::pair<Square, int>> queue;
        queue.emplace(start, 0);
        while (!queue.empty()) {
            const auto [square, moves] = queue.front();
            queue.pop();
            if (square == goal) {
                return moves;
            }
            for (const auto& [down, right] : jumps) {
                const int y = square.first + down;
                const int x = square.second + right;
                const bool isInside = 0 <= y && y < rows && 0 <= x && x < columns;
                if (isInside && std::ranges::find(seen, Square{y, x}) == seen.end()) {
                    seen.emplace_back(y, x);
                    queue.emplace(seen.back(), moves + 1);
                }
            }
        }
        return -1;
    }

private:
    static constexpr Square jumps[] = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
    };
};
