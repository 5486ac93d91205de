class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> answer;
        for (size_t skipped = 0; skipped < nums.size(); skipped++) {
            int product = 1;
            for (size_t i = 0; i < nums.size(); i++) {
                if (i != skipped) {
                    product *= nums[i];
                }
            }
            answer.push_back(product);
        }
        return answer;
    }
};
