class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int n = nums.size(), best = nums[0];
        for (int start = 0; start < n; start++) {
            int total = 0;
            for (int end = start; end < n; end++) {
                total += nums[end];
                best = max(best, total);
            }
        }
        return best;
    }
};
