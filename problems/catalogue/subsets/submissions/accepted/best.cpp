class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> chosen;
        decide(nums, 0, chosen, found);
        return found;
    }

private:
    void decide(const vector<int>& nums, size_t index, vector<int>& chosen,
                vector<vector<int>>& found) {
        if (index == nums.size()) {
            found.push_back(chosen);
            return;
        }
        chosen.push_back(nums[index]);
        decide(nums, index + 1, chosen, found);
        chosen.pop_back();
        decide(nums, index + 1, chosen, found);
    }
};
