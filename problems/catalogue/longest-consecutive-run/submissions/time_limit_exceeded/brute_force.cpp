class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int longest = 0;
        for (int number : nums) {
            int length = 0;
            while (values.contains(number + length)) {
                length++;
            }
            longest = max(longest, length);
        }
        return longest;
    }
};
