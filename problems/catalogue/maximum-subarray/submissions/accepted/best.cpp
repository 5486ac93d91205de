class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        int endingHere = 0;
        for (int number : nums) {
            // What came before is worth keeping only if it adds something.
            endingHere = max(endingHere, 0) + number;
            best = max(best, endingHere);
        }
        return best;
    }
};
