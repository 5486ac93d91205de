class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        // The places that could still be a window's largest. Their numbers fall.
        deque<int> candidates;
        vector<int> answer;
        int count = nums.size();
        for (int place = 0; place < count; place++) {
            if (!candidates.empty() && candidates.front() == place - k) candidates.pop_front();
            while (!candidates.empty() && nums[candidates.back()] <= nums[place]) {
                candidates.pop_back();
            }
            candidates.push_back(place);
            if (place >= k - 1) answer.push_back(nums[candidates.front()]);
        }
        return answer;
    }
};
