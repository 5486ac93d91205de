class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> chosen;
        extend(candidates, 0, target, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& values, size_t start, int left, vector<int>& chosen,
                vector<vector<int>>& found) {
        if (left == 0) {
            found.push_back(chosen);
            return;
        }
        for (size_t index = start; index < values.size() && values[index] <= left; index++) {
            chosen.push_back(values[index]);
            // This value may come again, but no earlier one.
            extend(values, index, left - values[index], chosen, found);
            chosen.pop_back();
        }
    }
};
