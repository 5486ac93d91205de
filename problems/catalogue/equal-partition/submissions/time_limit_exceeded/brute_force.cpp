class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int sum = accumulate(nums.begin(), nums.end(), 0);
        return sum % 2 == 0 && canFill(nums, 0, sum / 2);
    }

private:
    static bool canFill(const vector<int>& nums, size_t index, int room) {
        if (room == 0) {
            return true;
        }
        if (room < 0 || index == nums.size()) {
            return false;
        }
        return canFill(nums, index + 1, room - nums[index]) || canFill(nums, index + 1, room);
    }
};
