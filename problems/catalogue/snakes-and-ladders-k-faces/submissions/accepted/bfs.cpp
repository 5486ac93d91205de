#include <algorithm>
#include <queue>
#include <vector>

class Solution {
public:
    int snakesAndLadders(std::vector<std::vector<int>>& board, int k) {
        const std::vector<int> ends = unroll(board);
        const int last = ends.size() - 1;

        std::vector<int> rolls(last + 1, -1);
        rolls[1] = 0;
        std::queue<int> queue;
        queue.push(1);
        while (!queue.empty()) {
            const int square = queue.front();
            queue.pop();
            for (int landing = square + 1; landing <= std::min(square + k, last); ++landing) {
                const int end = ends[landing];
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    queue.push(end);
                }
            }
        }
        return rolls[last];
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
