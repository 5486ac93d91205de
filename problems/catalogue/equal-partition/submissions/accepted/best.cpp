class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int sum = accumulate(nums.begin(), nums.end(), 0);
        if (sum % 2 != 0) {
            return false;
        }
        int half = sum / 2;
        vector<bool> reachable(half + 1);
        reachable[0] = true;
        for (int weight : nums) {
            // Downwards, so that no total builds on one that already holds this item.
            for (int total = half; total >= weight; total--) {
                if (reachable[total - weight]) {
                    reachable[total] = true;
                }
            }
        }
        return reachable[half];
    }
};
