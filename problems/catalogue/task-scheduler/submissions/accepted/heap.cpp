class Solution {
    struct Cooling {
        int readyAt, left;
    };

public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        for (char task : tasks) {
            counts[task - 'A']++;
        }
        priority_queue<int> ready;
        for (int count : counts) {
            if (count > 0) {
                ready.push(count);
            }
        }
        queue<Cooling> cooling;
        int time = 0;
        while (!ready.empty() || !cooling.empty()) {
            if (ready.empty()) {
                time = cooling.front().readyAt;
            }
            if (!cooling.empty() && cooling.front().readyAt == time) {
                ready.push(cooling.front().left);
                cooling.pop();
            }
            int left = ready.top() - 1;
            ready.pop();
            time++;
            if (left > 0) {
                cooling.push({time + n, left});
            }
        }
        return time;
    }
};
