#include <algorithm>
#include <vector>

class Solution {
public:
    int snakesAndLadders(std::vector<std::vector<int>>& board) {
        const int n = board.size();
        const int last = n * n;

        // jumps[square] is the cell of that square; there is no square 0.
        std::vector<int> jumps{-1};
        for (int height = 0; height < n; ++height) {
            const auto& row = board[n - 1 - height];
            if (height % 2 == 1) {
                jumps.insert(jumps.end(), row.rbegin(), row.rend());
            } else {
                jumps.insert(jumps.end(), row.begin(), row.end());
            }
        }

        // A snake can improve a square that a sweep has passed, so sweep until nothing changes.
        const int unreached = last + 1;
        std::vector<int> rolls(last + 1, unreached);
        rolls[1] = 0;
        bool changed = true;
        while (changed) {
            changed = false;
            for (int square = 1; square < last; ++square) {
                for (int landing = square + 1; landing <= std::min(square + 6, last); ++landing) {
                    const int end = jumps[landing] == -1 ? landing : jumps[landing];
                    if (rolls[square] + 1 < rolls[end]) {
                        rolls[end] = rolls[square] + 1;
                        changed = true;
                    }
                }
            }
        }
        return rolls[last] == unreached ? -1 : rolls[last];
    }
};
