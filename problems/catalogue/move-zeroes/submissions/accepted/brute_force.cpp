class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        int n = nums.size();
        for (int start = n - 1; start >= 0; start--) {
            if (nums[start] == 0) {
                for (int i = start; i < n - 1; i++) {
                    swap(nums[i], nums[i + 1]);
                }
            }
        }
    }
};
