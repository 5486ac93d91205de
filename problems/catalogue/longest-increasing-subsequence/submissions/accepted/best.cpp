class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // ends[i] is the smallest value that ends an increasing subsequence of length i + 1.
        vector<int> ends;
        for (int value : nums) {
            auto place = lower_bound(ends.begin(), ends.end(), value);
            if (place == ends.end()) {
                ends.push_back(value);
            } else {
                *place = value;
            }
        }
        return ends.size();
    }
};
