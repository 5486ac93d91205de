class Solution {
public:
    vector<int> pairSum(vector<int>& numbers, int target) {
        for (int j = 1; j < (int)numbers.size(); j++)
            for (int i = 0; i < j; i++)
                if (numbers[i] + numbers[j] == target) return {i, j};
        return {};
    }
};
