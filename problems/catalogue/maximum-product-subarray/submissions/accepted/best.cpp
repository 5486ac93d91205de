class Solution {
public:
    int maxProduct(vector<int>& nums) {
        // The smallest and the largest product of a subarray that ends at the latest value.
        int low = nums[0], high = nums[0];
        int best = nums[0];
        for (size_t i = 1; i < nums.size(); i++) {
            int value = nums[i], fromLow = low * value, fromHigh = high * value;
            low = min({value, fromLow, fromHigh});
            high = max({value, fromLow, fromHigh});
            best = max(best, high);
        }
        return best;
    }
};
