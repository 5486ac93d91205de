#include <queue>
#include <vector>

class Solution {
public:
    double expectedTurns(std::vector<int>& jumps) {
        const int n = jumps.size();
        const int last = n - 1;

        std::vector<std::vector<int>> forward(n), backward(n);
        for (int square = 0; square < last; ++square) {
            for (int landing = square + 1; landing <= square + 6; ++landing) {
                int end = square;
                if (landing <= last) {
                    end = jumps[landing] == -1 ? landing : jumps[landing];
                }
                forward[square].push_back(end);
                backward[end].push_back(square);
            }
        }
        const std::vector<bool> inPlay = reachable(0, forward);
        const std::vector<bool> canFinish = reachable(last, backward);

        // 6 E[square] - (the sum of E[end]) = 6, with the right-hand side in column n.
        // The last square, and any that is not in play, gets 6 E[square] = 0.
        std::vector<std::vector<double>> rows(n, std::vector<double>(n + 1));
        for (int square = 0; square < n; ++square) {
            rows[square][square] = 6;
            if (!inPlay[square]) {
                continue;
            }
            if (!canFinish[square]) {
                return -1;
            }
            for (const int end : forward[square]) {
                rows[square][end] -= 1;
                rows[square][n] += 1;
            }
        }

        // Clear the columns from the last down, until the first row holds only E[0].
        for (int pivot = last; pivot > 0; --pivot) {
            for (int row = 0; row < pivot; ++row) {
                const double factor = rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; column <= n; ++column) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
        return rows[0][n] / rows[0][0];
    }

private:
    static std::vector<bool> reachable(int start, const std::vector<std::vector<int>>& arrows) {
        std::vector<bool> seen(arrows.size());
        seen[start] = true;
        std::queue<int> queue;
        for (queue.push(start); !queue.empty(); queue.pop()) {
            for (const int end : arrows[queue.front()]) {
                if (!seen[end]) {
                    seen[end] = true;
                    queue.push(end);
                }
            }
        }
        return seen;
    }
};
