class Solution {
public:
    vector<int> pairSum(vector<int>& numbers, int target) {
        for (auto it = numbers.begin(); it != numbers.end(); ++it) {
            auto other = find(it + 1, numbers.end(), target - *it);
            if (other != numbers.end())
                return {int(it - numbers.begin()), int(other - numbers.begin())};
        }
        return {};
    }
};
