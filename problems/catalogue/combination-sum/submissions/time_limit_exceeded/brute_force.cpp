class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        set<vector<int>> found;
        extend(candidates, {}, target, found);
        return {found.begin(), found.end()};
    }

private:
    void extend(const vector<int>& candidates, vector<int> chosen, int left,
                set<vector<int>>& found) {
        if (left == 0) {
            sort(chosen.begin(), chosen.end());
            found.insert(chosen);
            return;
        }
        for (int value : candidates) {
            if (value <= left) {
                chosen.push_back(value);
                extend(candidates, chosen, left - value, found);
                chosen.pop_back();
            }
        }
    }
};
