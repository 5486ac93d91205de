class Solution {
public:
    int longestRising(vector<int>& numbers) {
        set<int> tails;
        for (int x : numbers) {
            auto it = tails.lower_bound(x);
            if (it != tails.end()) tails.erase(it);
            tails.insert(x);
        }
        return tails.size();
    }
};
