class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        for (int place = 1; place < k; place++) {
            nums.erase(max_element(nums.begin(), nums.end()));
        }
        return *max_element(nums.begin(), nums.end());
    }
};
