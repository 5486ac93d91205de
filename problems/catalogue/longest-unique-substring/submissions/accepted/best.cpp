class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(128, -1);
        int length = s.size(), start = 0, best = 0;
        for (int end = 0; end < length; end++) {
            // A copy before the start is outside the window, and must not pull the start back.
            start = max(start, lastSeen[s[end]] + 1);
            lastSeen[s[end]] = end;
            best = max(best, end - start + 1);
        }
        return best;
    }
};
