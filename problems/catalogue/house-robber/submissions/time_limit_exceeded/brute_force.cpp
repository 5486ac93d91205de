class Solution {
public:
    int rob(vector<int>& nums) {
        return mostFrom(nums, 0);
    }

private:
    static int mostFrom(const vector<int>& nums, size_t house) {
        if (house >= nums.size()) {
            return 0;
        }
        return max(mostFrom(nums, house + 1), nums[house] + mostFrom(nums, house + 2));
    }
};
