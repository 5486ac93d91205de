class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        int n = edges.size();
        vector<vector<pair<int, int>>> cables(n + 1);
        for (int index = 0; index < n; index++) {
            cables[edges[index][0]].emplace_back(edges[index][1], index);
            cables[edges[index][1]].emplace_back(edges[index][0], index);
        }
        for (int unplugged = n - 1;; unplugged--) {
            vector<bool> seen(n + 1);
            seen[1] = true;
            vector<int> reached{1};
            for (size_t next = 0; next < reached.size(); next++) {
                for (auto [other, index] : cables[reached[next]]) {
                    if (index != unplugged && !seen[other]) {
                        seen[other] = true;
                        reached.push_back(other);
                    }
                }
            }
            if (reached.size() == edges.size()) {
                return edges[unplugged];
            }
        }
    }
};
