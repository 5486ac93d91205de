class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int value : nums) {
            counts[value]++;
        }
        // No value occurs more often than the list is long.
        vector<vector<int>> withCount(nums.size() + 1);
        for (auto [value, count] : counts) {
            withCount[count].push_back(value);
        }
        vector<int> elected;
        for (int count = nums.size(); (int)elected.size() < k; count--) {
            elected.insert(elected.end(), withCount[count].begin(), withCount[count].end());
        }
        return elected;
    }
};
