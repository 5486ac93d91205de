vector<char> block;
struct Solution {
    int total(vector<int>& numbers) {
        block.assign(512 << 20, 1);
        return accumulate(numbers.begin(), numbers.end(), 0);
    }
};
