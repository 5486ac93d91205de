class Solution {
public:
    int total(vector<int>& numbers) {
        return accumulate(numbers.begin(), numbers.end(), 0);
    }
};
