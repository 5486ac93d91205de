class Solution {
public:
    bool canSplit(int n, vector<vector<int>>& rivals) {
        map<int, set<int>> adj;
        for (auto r : rivals) { adj[r[0]].insert(r[1]); adj[r[1]].insert(r[0]); }
        map<int, bool> side;
        for (int s = 0; s < n; s++) {
            if (side.count(s)) continue;
            queue<int> q;
            q.push(s);
            side[s] = true;
            while (!q.empty()) {
                int u = q.front(); q.pop();
                for (int v : adj[u]) {
                    if (!side.count(v)) { side[v] = !side[u]; q.push(v); }
                    else if (side[v] == side[u]) return false;
                }
            }
        }
        return true;
    }
};
