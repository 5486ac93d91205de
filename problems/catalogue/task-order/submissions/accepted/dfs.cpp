#include <vector>

class Solution {
public:
    std::vector<int> orderTasks(int n, std::vector<std::vector<int>>& rules) {
        needs.resize(n);
        for (const auto& rule : rules) {
            needs[rule[1]].push_back(rule[0]);
        }
        state.assign(n, State::New);

        for (int task = 0; task < n; ++task) {
            if (!finish(task)) {
                return {};
            }
        }
        return order;
    }

private:
    enum class State { New, Open, Done };

    std::vector<std::vector<int>> needs;
    std::vector<State> state;
    std::vector<int> order;

    // Does all that the task needs, and then the task. Fails on a cycle.
    bool finish(int task) {
        if (state[task] != State::New) {
            return state[task] == State::Done;
        }
        state[task] = State::Open;
        for (const int needed : needs[task]) {
            if (!finish(needed)) {
                return false;
            }
        }
        state[task] = State::Done;
        order.push_back(task);
        return true;
    }
};
