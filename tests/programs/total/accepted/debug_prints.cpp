class Solution {
public:
    int total(vector<int>& numbers) {
        for (int line = 0; line < 1000; line++) {
            printf("%s\n", string(86, 'x').c_str());
            cerr << string(86, 'y') << endl;
        }
        return accumulate(numbers.begin(), numbers.end(), 0);
    }
};
