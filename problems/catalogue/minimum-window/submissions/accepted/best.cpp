class Solution {
public:
    string minWindow(string s, string t) {
        // How many more of each letter the window needs. Below 0, it has spare copies.
        array<int, 128> needed{};
        for (char letter : t) needed[letter]++;
        int length = s.size(), missing = t.size();
        int start = 0, bestStart = 0, bestLength = length + 1;
        for (int end = 0; end < length; end++) {
            if (needed[s[end]] > 0) missing--;
            needed[s[end]]--;
            while (missing == 0) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                needed[s[start]]++;
                if (needed[s[start]] > 0) missing++;
                start++;
            }
        }
        return bestLength <= length ? s.substr(bestStart, bestLength) : "";
    }
};
