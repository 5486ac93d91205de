class Solution {
    vector<int> parent;
    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
    void unite(int a, int b) {
        a = find(a);
        b = find(b);
        parent[a] = b;
    }

public:
    bool canSplit(int n, vector<vector<int>>& rivals) {
        parent.resize(2 * n);
        iota(parent.begin(), parent.end(), 0);
        for (auto r : rivals) {
            if (find(r[0]) == find(r[1])) return false;
            unite(r[0], r[1] + n);
            unite(r[1], r[0] + n);
        }
        return true;
    }
};
