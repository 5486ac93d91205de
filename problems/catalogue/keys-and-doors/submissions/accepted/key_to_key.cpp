#include <algorithm>
#include <cctype>
#include <map>
#include <queue>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    int fewestSteps(std::vector<std::string>& grid) {
        // One string, with walls all round, so that a place is one number and needs no bounds test.
        stride = grid[0].size() + 1;
        cells.assign(stride, '#');
        for (const std::string& row : grid) {
            cells += row + '#';
        }
        cells.append(stride, '#');
        const int best = toExit(cells.find('@'), 0);
        return best == never ? -1 : best;
    }

private:
    static constexpr int never = 1'000'000;

    std::string cells;
    int stride = 0;
    std::map<std::pair<int, int>, int> known;

    // Walks to the exit, or to a new key and on from there. Bit 0 of the keys is a.
    int toExit(int origin, int keys) {
        if (const auto found = known.find({origin, keys}); found != known.end()) {
            return found->second;
        }
        int best = never;
        std::vector<int> steps(cells.size(), -1);
        steps[origin] = 0;
        std::queue<int> queue;
        queue.push(origin);
        while (!queue.empty()) {
            const int place = queue.front();
            queue.pop();
            const char cell = cells[place];
            if (cell == '>') {
                best = std::min(best, steps[place]);
                break;
            }
            if (std::isalpha(cell)) {
                const int bit = 1 << (std::tolower(cell) - 'a');
                if (!(keys & bit)) {
                    if (std::islower(cell)) {
                        best = std::min(best, steps[place] + toExit(place, keys | bit));
                    }
                    continue;
                }
            }
            for (const int neighbour : {place - stride, place + stride, place - 1, place + 1}) {
                if (steps[neighbour] == -1 && cells[neighbour] != '#') {
                    steps[neighbour] = steps[place] + 1;
                    queue.push(neighbour);
                }
            }
        }
        known[{origin, keys}] = best;
        return best;
    }
};
