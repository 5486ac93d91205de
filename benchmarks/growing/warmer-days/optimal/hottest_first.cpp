class Solution {
public:
    vector<int> daysToWait(vector<int>& t) {
        map<int, vector<int>, greater<int>> days;
        for (int i = 0; i < (int)t.size(); i++) days[t[i]].push_back(i);
        set<int> warmer;
        vector<int> ans(t.size());
        for (auto& [temp, list] : days) {
            for (int d : list) {
                auto it = warmer.upper_bound(d);
                if (it != warmer.end()) ans[d] = *it - d;
            }
            warmer.insert(list.begin(), list.end());
        }
        return ans;
    }
};
