class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<string> keys = strs;
        for (auto& k : keys) sort(k.begin(), k.end());
        vector<bool> used(strs.size());
        vector<vector<string>> ans;
        for (size_t i = 0; i < strs.size(); i++) {
            if (used[i]) continue;
            ans.push_back({});
            for (size_t j = i; j < strs.size(); j++) {
                if (!used[j] && keys[i] == keys[j]) {
                    used[j] = true;
                    ans.back().push_back(strs[j]);
                }
            }
        }
        return ans;
    }
};
