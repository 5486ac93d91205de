class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        int n = nums.size();
        set<vector<int>> triples;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                for (int k = j + 1; k < n; k++) {
                    if (nums[i] + nums[j] + nums[k] == 0) {
                        vector<int> triple{nums[i], nums[j], nums[k]};
                        sort(triple.begin(), triple.end());
                        triples.insert(triple);
                    }
                }
            }
        }
        return {triples.begin(), triples.end()};
    }
};
