// Sweeps over all the tasks until a sweep finds none to do.
#include <vector>

class Solution {
public:
    std::vector<int> orderTasks(int n, std::vector<std::vector<int>>& rules) {
        std::vector<std::vector<int>> followers(n);
        std::vector<int> waitingFor(n, 0);
        for (const auto& rule : rules) {
            followers[rule[0]].push_back(rule[1]);
            ++waitingFor[rule[1]];
        }

        std::vector<int> order;
        while (std::ssize(order) < n) {
            const auto doneBefore = order.size();
            for (int task = 0; task < n; ++task) {
                if (waitingFor[task] == 0) {
                    waitingFor[task] = -1;
                    order.push_back(task);
                    for (const int follower : followers[task]) {
                        --waitingFor[follower];
                    }
                }
            }
            if (order.size() == doneBefore) {
                return {};
            }
        }
        return order;
    }
};
