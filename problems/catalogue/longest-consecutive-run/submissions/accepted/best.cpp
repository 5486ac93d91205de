class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int longest = 0;
        // Over the set, not the vector: each copy of a start would walk its run again.
        for (int start : values) {
            if (values.contains(start - 1)) {
                continue;
            }
            int end = start + 1;
            while (values.contains(end)) {
                end++;
            }
            longest = max(longest, end - start);
        }
        return longest;
    }
};
