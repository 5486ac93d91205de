class Solution {
public:
    vector<int> daysToWait(vector<int>& t) {
        vector<int> res;
        for (auto it = t.begin(); it != t.end(); ++it) {
            auto next = find_if(it, t.end(), [&](int x) { return x > *it; });
            res.push_back(next == t.end() ? 0 : next - it);
        }
        return res;
    }
};
