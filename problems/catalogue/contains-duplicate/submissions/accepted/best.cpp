class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int number : nums) {
            bool isNew = seen.insert(number).second;
            if (!isNew) {
                return true;
            }
        }
        return false;
    }
};
