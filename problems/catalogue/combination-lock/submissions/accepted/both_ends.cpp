#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

class Solution {
    using Codes = std::unordered_set<std::string>;

public:
    int fewestClicks(std::string start, std::string target, std::vector<std::string>& jammed) {
        Codes closed(jammed.begin(), jammed.end());
        if (closed.contains(start) || closed.contains(target)) {
            return -1;
        }

        // The newest level of each search. A code is closed once its neighbours have been tried.
        Codes near{start};
        Codes far{target};
        for (int clicks = 0; !near.empty() && !far.empty(); ++clicks) {
            if (near.size() > far.size()) {
                std::swap(near, far);
            }
            closed.insert(near.begin(), near.end());
            Codes next;
            for (const std::string& code : near) {
                if (far.contains(code)) {
                    return clicks;
                }
                for (std::size_t wheel = 0; wheel < code.size(); ++wheel) {
                    // Nine places up is one place down, and keeps the remainder positive.
                    for (const int step : {1, 9}) {
                        std::string turned = code;
                        turned[wheel] = '0' + (code[wheel] - '0' + step) % 10;
                        if (!closed.contains(turned)) {
                            next.insert(turned);
                        }
                    }
                }
            }
            near = std::move(next);
        }
        return -1;
    }
};
