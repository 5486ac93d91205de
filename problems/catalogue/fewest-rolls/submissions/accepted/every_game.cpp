#include <algorithm>
#include <vector>

class Solution {
public:
    int fewestRolls(std::vector<int>& jumps) {
        const int last = jumps.size() - 1;

        // Whether a game of exactly `rolls` rolls can stand on each square.
        std::vector<bool> canStand(jumps.size());
        canStand[0] = true;
        // A best route stands on no square twice, so it has at most `last` rolls.
        for (int rolls = 0; rolls <= last; ++rolls) {
            if (canStand[last]) {
                return rolls;
            }
            std::vector<bool> next(jumps.size());
            for (int square = 0; square < last; ++square) {
                if (!canStand[square]) {
                    continue;
                }
                for (int landing = square + 1; landing <= std::min(square + 6, last); ++landing) {
                    next[jumps[landing] == -1 ? landing : jumps[landing]] = true;
                }
            }
            canStand = next;
        }
        return -1;
    }
};
