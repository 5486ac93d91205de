class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        vector<pair<int, int>> ranked;
        for (int value : set<int>(nums.begin(), nums.end())) {
            ranked.emplace_back(count(nums.begin(), nums.end(), value), value);
        }
        sort(ranked.rbegin(), ranked.rend());
        vector<int> elected;
        for (int seat = 0; seat < k; seat++) {
            elected.push_back(ranked[seat].second);
        }
        return elected;
    }
};
