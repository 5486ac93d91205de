#include <algorithm>
#include <queue>
#include <vector>

class Solution {
public:
    std::vector<int> shortestRoute(std::vector<std::vector<int>>& board) {
        const std::vector<int> ends = unroll(board);
        const int last = ends.size() - 1;

        // The square and the roll by which each square was first reached; 0 if it was not.
        std::vector<int> previous(last + 1), rolled(last + 1);
        previous[1] = 1;
        std::queue<int> queue;
        queue.push(1);
        while (!queue.empty()) {
            const int square = queue.front();
            queue.pop();
            for (int roll = 1; roll <= std::min(6, last - square); ++roll) {
                const int end = ends[square + roll];
                if (previous[end] == 0) {
                    previous[end] = square;
                    rolled[end] = roll;
                    queue.push(end);
                }
            }
        }
        if (previous[last] == 0) {
            return {};
        }

        std::vector<int> route;
        for (int square = last; square != 1; square = previous[square]) {
            route.push_back(rolled[square]);
        }
        std::reverse(route.begin(), route.end());
        return route;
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
