class Solution {
public:
    int singleNumber(vector<int>& nums) {
        return *find_if(nums.begin(), nums.end(), [&](int number) {
            return count(nums.begin(), nums.end(), number) == 1;
        });
    }
};
