class Solution {
public:
    vector<int> daysToWait(vector<int>& t) {
        vector<int> res(t.size(), 0);
        for (size_t i = 0; i < t.size(); ++i) {
            for (size_t j = i + 1; j < t.size(); ++j) {
                if (t[j] > t[i]) {
                    res[i] = j - i;
                    break;
                }
            }
        }
        return res;
    }
};
