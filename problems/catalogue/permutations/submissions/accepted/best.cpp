class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> permutations;
        vector<int> row;
        vector<bool> used(nums.size());
        extend(nums, used, row, permutations);
        return permutations;
    }

private:
    void extend(const vector<int>& nums, vector<bool>& used, vector<int>& row,
                vector<vector<int>>& permutations) {
        if (row.size() == nums.size()) {
            permutations.push_back(row);
            return;
        }
        for (size_t index = 0; index < nums.size(); index++) {
            if (!used[index]) {
                used[index] = true;
                row.push_back(nums[index]);
                extend(nums, used, row, permutations);
                row.pop_back();
                used[index] = false;
            }
        }
    }
};
