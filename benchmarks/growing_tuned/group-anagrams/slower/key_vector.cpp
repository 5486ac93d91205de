class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<string> keys;
        vector<vector<string>> groups;
        for (auto& s : strs) {
            string k = s;
            sort(k.begin(), k.end());
            size_t i = find(keys.begin(), keys.end(), k) - keys.begin();
            if (i == keys.size()) { keys.push_back(k); groups.emplace_back(); }
            groups[i].push_back(s);
        }
        return groups;
    }
};
