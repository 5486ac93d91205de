class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        vector<int> answer;
        for (size_t start = 0; start + k <= nums.size(); start++) {
            answer.push_back(*max_element(nums.begin() + start, nums.begin() + start + k));
        }
        return answer;
    }
};
