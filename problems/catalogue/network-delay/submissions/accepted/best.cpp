class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) {
            links[link[0]].emplace_back(link[1], link[2]);
        }
        vector<bool> settled(n + 1);
        int reached = 0, latest = 0;
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.emplace(0, k);
        while (!heap.empty()) {
            auto [time, server] = heap.top();
            heap.pop();
            if (settled[server]) {
                continue;  // An earlier message got there first.
            }
            settled[server] = true;
            reached++;
            latest = time;
            for (auto [target, delay] : links[server]) {
                if (!settled[target]) {
                    heap.emplace(time + delay, target);
                }
            }
        }
        return reached == n ? latest : -1;
    }
};
