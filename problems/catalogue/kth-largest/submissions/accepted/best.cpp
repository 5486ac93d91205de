class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        // The k largest so far, with the smallest of them on top.
        priority_queue<int, vector<int>, greater<int>> largest(nums.begin(), nums.begin() + k);
        for (int index = k; index < ssize(nums); index++) {
            if (nums[index] > largest.top()) {
                largest.pop();
                largest.push(nums[index]);
            }
        }
        return largest.top();
    }
};
