class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = ssize(nums) - 1;  // Both ends are still candidates.
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            if (nums[middle] < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
};
