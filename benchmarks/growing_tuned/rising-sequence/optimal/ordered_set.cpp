class Solution {
public:
    int longestRising(vector<int>& numbers) {
        set<int> s;
        for (auto x : numbers) {
            auto it = s.lower_bound(x);
            if (it != s.end()) s.erase(it);
            s.insert(x);
        }
        return s.size();
    }
};
