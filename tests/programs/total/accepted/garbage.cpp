vector<char> block;

class Solution {
public:
    int total(vector<int>& numbers) {
        block.assign(230 << 20, 1);
        return accumulate(numbers.begin(), numbers.end(), 0);
    }
};
