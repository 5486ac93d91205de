#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

class Solution {
public:
    int fewestClicks(std::string start, std::string target, std::vector<std::string>& jammed) {
        const std::unordered_set<std::string> blocked(jammed.begin(), jammed.end());
        if (blocked.contains(start)) {
            return -1;
        }

        // Every click costs the same, so the first visit to a code is by the fewest clicks.
        std::unordered_map<std::string, int> clicks{{start, 0}};
        std::queue<std::string> queue;
        queue.push(start);
        while (!queue.empty()) {
            const std::string code = queue.front();
            queue.pop();
            const int count = clicks[code];
            if (code == target) {
                return count;
            }
            for (std::size_t wheel = 0; wheel < code.size(); ++wheel) {
                // Nine places up is one place down, and keeps the remainder from going negative.
                for (const int step : {1, 9}) {
                    std::string turned = code;
                    turned[wheel] = '0' + (code[wheel] - '0' + step) % 10;
                    if (!clicks.contains(turned) && !blocked.contains(turned)) {
                        clicks[turned] = count + 1;
                        queue.push(turned);
                    }
                }
            }
        }
        return -1;
    }
};
