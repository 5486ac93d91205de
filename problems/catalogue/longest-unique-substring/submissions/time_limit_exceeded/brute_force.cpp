class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int length = s.size(), best = 0;
        for (int start = 0; start < length; start++) {
            for (int end = start + 1; end <= length; end++) {
                if (allDifferent(s, start, end)) best = max(best, end - start);
            }
        }
        return best;
    }

private:
    static bool allDifferent(const string& s, int start, int end) {
        bool seen[128] = {};
        for (int place = start; place < end; place++) {
            if (seen[s[place]]) return false;
            seen[s[place]] = true;
        }
        return true;
    }
};
