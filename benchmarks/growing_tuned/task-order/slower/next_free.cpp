class Solution {
public:
    vector<int> orderTasks(int n, vector<vector<int>>& rules) {
        vector<vector<int>> adj(n);
        vector<int> deg(n), order;
        for (auto& r : rules) {
            adj[r[0]].push_back(r[1]);
            deg[r[1]]++;
        }
        while ((int)order.size() < n) {
            int u = find(deg.begin(), deg.end(), 0) - deg.begin();
            if (u == n) return {};
            deg[u] = -1;
            order.push_back(u);
            for (int v : adj[u]) deg[v]--;
        }
        return order;
    }
};
