class Solution {
public:
    bool canJump(vector<int>& nums) {
        int last = nums.size() - 1;
        vector<char> seen(nums.size());
        vector<int> waiting = {0};
        seen[0] = true;
        while (!waiting.empty()) {
            int stone = waiting.back();
            waiting.pop_back();
            int limit = min(stone + nums[stone], last);
            for (int landing = stone + 1; landing <= limit; landing++) {
                if (!seen[landing]) {
                    seen[landing] = true;
                    waiting.push_back(landing);
                }
            }
        }
        return seen[last];
    }
};
