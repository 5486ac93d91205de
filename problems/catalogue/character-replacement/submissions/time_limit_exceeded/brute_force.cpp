class Solution {
public:
    int characterReplacement(string s, int k) {
        int length = s.size(), best = 0;
        for (int start = 0; start < length; start++) {
            array<int, 26> counts{};
            int highest = 0;
            for (int end = start; end < length; end++) {
                highest = max(highest, ++counts[s[end] - 'A']);
                if (end - start + 1 - highest <= k) best = max(best, end - start + 1);
            }
        }
        return best;
    }
};
