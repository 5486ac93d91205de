class Solution {
public:
    int search(vector<int>& nums, int target) {
        for (int index = 0; index < ssize(nums); index++) {
            if (nums[index] == target) return index;
        }
        return -1;
    }
};
