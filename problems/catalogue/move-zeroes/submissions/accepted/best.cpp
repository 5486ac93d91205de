class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        // The items so far lie before `placed`. From there up to `i`, all are zeros.
        size_t placed = 0;
        for (size_t i = 0; i < nums.size(); i++) {
            if (nums[i] != 0) {
                swap(nums[placed], nums[i]);
                placed++;
            }
        }
    }
};
