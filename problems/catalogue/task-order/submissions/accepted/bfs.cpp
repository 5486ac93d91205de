#include <queue>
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

        std::queue<int> ready;
        for (int task = 0; task < n; ++task) {
            if (waitingFor[task] == 0) {
                ready.push(task);
            }
        }
        std::vector<int> order;
        while (!ready.empty()) {
            const int task = ready.front();
            ready.pop();
            order.push_back(task);
            for (const int follower : followers[task]) {
                if (--waitingFor[follower] == 0) {
                    ready.push(follower);
                }
            }
        }

        // A task on a cycle, or behind one, never becomes ready.
        if (std::ssize(order) < n) {
            return {};
        }
        return order;
    }
};
