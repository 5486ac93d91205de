// Keeps the codes that it has seen in a list.
#include <algorithm>
#include <queue>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    int fewestClicks(std::string start, std::string target, std::vector<std::string>& jammed) {
        if (holds(jammed, start) || holds(jammed, target)) {
            return -1;
        }

        std::vector<std::string> seen{start};
        std::queue<std::pair<std::string, int>> queue;
        queue.emplace(start, 0);
        while (!queue.empty()) {
            const auto [code, clicks] = queue.front();
            queue.pop();
            if (code == target) {
                return clicks;
            }
            for (std::size_t wheel = 0; wheel < code.size(); ++wheel) {
                for (const int step : {1, 9}) {
                    std::string turned = code;
                    turned[wheel] = '0' + (code[wheel] - '0' + step) % 10;
                    if (!holds(seen, turned) && !holds(jammed, turned)) {
                        seen.push_back(turned);
                        queue.emplace(turned, clicks + 1);
                    }
                }
            }
        }
        return -1;
    }

private:
    static bool holds(const std::vector<std::string>& codes, const std::string& code) {
        return std::ranges::find(codes, code) != codes.end();
    }
};
