#include <algorithm>
#include <queue>
#include <vector>

class Solution {
public:
    int fewestRolls(std::vector<int>& jumps) {
        const int last = jumps.size() - 1;

        // Every roll costs the same, so the first visit to a square is by the fewest rolls.
        std::vector<int> rolls(jumps.size(), -1);
        rolls[0] = 0;
        std::queue<int> queue;
        queue.push(0);
        while (!queue.empty()) {
            const int square = queue.front();
            queue.pop();
            if (square == last) {
                return rolls[square];
            }
            for (int landing = square + 1; landing <= std::min(square + 6, last); ++landing) {
                const int end = jumps[landing] == -1 ? landing : jumps[landing];
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    queue.push(end);
                }
            }
        }
        return -1;
    }
};
