class Solution {
    vector<vector<int>> adj;
    vector<int> team;
    bool place(int p) {
        if (p == (int)team.size()) return true;
        for (int t = 1; t <= 2; t++) {
            bool ok = true;
            for (int q : adj[p]) if (team[q] == t) ok = false;
            if (!ok) continue;
            team[p] = t;
            if (place(p + 1)) return true;
            team[p] = 0;
        }
        return false;
    }
public:
    bool canSplit(int n, vector<vector<int>>& rivals) {
        adj.assign(n, {});
        team.assign(n, 0);
        for (auto& r : rivals) { adj[r[0]].push_back(r[1]); adj[r[1]].push_back(r[0]); }
        return place(0);
    }
};
