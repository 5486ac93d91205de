#include <algorithm>
#include <numeric>
#include <vector>

class Solution {
public:
    double expectedTurns(std::vector<int>& jumps) {
        const int last = jumps.size() - 1;

        // A move from a square takes turns[square] on average, and ends by chance[square].
        std::vector<double> turns(last, 1.0);
        std::vector<std::vector<double>> chance(last, std::vector<double>(last + 1));
        for (int square = 0; square < last; ++square) {
            for (int landing = square + 1; landing <= std::min(square + 6, last); ++landing) {
                chance[square][jumps[landing] == -1 ? landing : jumps[landing]] += 1.0 / 6;
            }
        }

        // Whether a move from the square can fall into a part of the track that has no way out.
        std::vector<bool> isDoomed(last);
        for (int gone = last - 1; gone >= 0; --gone) {
            // Moves that stay on the square are repeated until one leaves it.
            const std::vector<double>& onward = chance[gone];
            const double leaving =
                std::accumulate(onward.begin(), onward.begin() + gone, onward[last]);
            isDoomed[gone] = isDoomed[gone] || leaving == 0;
            for (int square = 0; square < gone; ++square) {
                if (chance[square][gone] == 0) {
                    continue;
                }
                if (isDoomed[gone]) {
                    isDoomed[square] = true;
                    continue;
                }
                const double share = chance[square][gone] / leaving;
                turns[square] += share * turns[gone];
                chance[square][last] += share * onward[last];
                for (int end = 0; end < gone; ++end) {
                    chance[square][end] += share * onward[end];
                }
            }
        }
        return isDoomed[0] ? -1 : turns[0] / chance[0][last];
    }
};
