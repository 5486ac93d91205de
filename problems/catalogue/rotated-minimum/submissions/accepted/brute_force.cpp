class Solution {
public:
    int findMin(vector<int>& nums) {
        int smallest = nums[0];
        for (int number : nums) {
            smallest = min(smallest, number);
        }
        return smallest;
    }
};
