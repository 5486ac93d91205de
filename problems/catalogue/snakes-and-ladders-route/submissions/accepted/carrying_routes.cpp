#include <algorithm>
#include <queue>
#include <vector>

class Solution {
public:
    std::vector<int> shortestRoute(std::vector<std::vector<int>>& board) {
        const std::vector<int> ends = unroll(board);
        const int last = ends.size() - 1;

        // A shortest route to each square. It is empty for square 1 and for those not reached.
        std::vector<std::vector<int>> routes(last + 1);
        std::queue<int> queue;
        queue.push(1);
        while (!queue.empty()) {
            const int square = queue.front();
            queue.pop();
            for (int roll = std::min(6, last - square); roll >= 1; --roll) {
                const int end = ends[square + roll];
                if (end != 1 && routes[end].empty()) {
                    routes[end] = routes[square];
                    routes[end].push_back(roll);
                    queue.push(end);
                }
            }
        }
        return routes[last];
    }

private:
    // For each square, where a roll that lands there ends. There is no square 0.
    static std::vector<int> unroll(const std::vector<std::vector<int>>& board) {
        const int n = board.size();
        std::vector<int> ends(n * n + 1);
        for (int height = 0; height < n; ++height) {
            for (int step = 0; step < n; ++step) {
                const int square = height * n + step + 1;
                const int cell = board[n - 1 - height][height % 2 == 1 ? n - 1 - step : step];
                ends[square] = cell == -1 ? square : cell;
            }
        }
        return ends;
    }
};
