class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        int n = strs.size();
        vector<string> keys = strs;
        for (auto& k : keys) sort(k.begin(), k.end());
        vector<bool> used(n, false);
        vector<vector<string>> groups;
        for (int i = 0; i < n; i++) {
            if (used[i]) continue;
            groups.push_back({});
            for (int j = i; j < n; j++) {
                if (!used[j] && keys[j] == keys[i]) {
                    used[j] = true;
                    groups.back().push_back(strs[j]);
                }
            }
        }
        return groups;
    }
};
