class Solution {
public:
    vector<int> orderTasks(int n, vector<vector<int>>& rules) {
        map<int, vector<int>> adj;
        vector<int> deg(n), res;
        for (auto r : rules) { adj[r[0]].push_back(r[1]); deg[r[1]]++; }
        set<pair<int, int>> s;
        for (int i = 0; i < n; i++) s.insert({deg[i], i});
        while (!s.empty()) {
            auto [d, u] = *s.begin();
            if (d) return {};
            s.erase(s.begin());
            res.push_back(u);
            for (int v : adj[u]) {
                s.erase({deg[v], v});
                s.insert({--deg[v], v});
            }
        }
        return res;
    }
};
