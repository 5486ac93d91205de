class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // lengths[i] is the length of the longest increasing subsequence that ends at nums[i].
        vector<int> lengths(nums.size(), 1);
        for (size_t i = 0; i < nums.size(); i++) {
            for (size_t j = 0; j < i; j++) {
                if (nums[j] < nums[i]) {
                    lengths[i] = max(lengths[i], lengths[j] + 1);
                }
            }
        }
        return *max_element(lengths.begin(), lengths.end());
    }
};
