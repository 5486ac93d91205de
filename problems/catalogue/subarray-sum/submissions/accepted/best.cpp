class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        // Before the first day, the total is 0.
        unordered_map<int, int> timesSeen{{0, 1}};
        int total = 0;
        int stretches = 0;
        for (int number : nums) {
            total += number;
            if (auto earlier = timesSeen.find(total - k); earlier != timesSeen.end()) {
                stretches += earlier->second;
            }
            timesSeen[total]++;
        }
        return stretches;
    }
};
