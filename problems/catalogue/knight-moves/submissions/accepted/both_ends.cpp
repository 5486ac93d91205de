#include <unordered_set>
#include <utility>
#include <vector>

class Solution {
public:
    int knightMoves(int rows, int columns, std::vector<int>& knight, std::vector<int>& target) {
        if (knight == target) {
            return 0;
        }
        // A square is known by one number: row * columns + column.
        const int start = knight[0] * columns + knight[1];
        const int goal = target[0] * columns + target[1];
        std::unordered_set<int> near{start}, far{goal}, seen{start, goal};
        for (int moves = 1; !near.empty() && !far.empty(); ++moves) {
            // A jump can be made backward, so either front may grow. The smaller costs less.
            if (near.size() > far.size()) {
                std::swap(near, far);
            }
            std::unordered_set<int> grown;
            for (const int square : near) {
                for (const auto& [down, right] : jumps) {
                    const int y = square / columns + down;
                    const int x = square % columns + right;
                    if (y < 0 || y >= rows || x < 0 || x >= columns) {
                        continue;
                    }
                    const int landing = y * columns + x;
                    if (far.contains(landing)) {
                        return moves;
                    }
                    if (seen.insert(landing).second) {
                        grown.insert(landing);
                    }
                }
            }
            near = std::move(grown);
        }
        return -1;
    }

private:
    static constexpr std::pair<int, int> jumps[] = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1},
    };
};
