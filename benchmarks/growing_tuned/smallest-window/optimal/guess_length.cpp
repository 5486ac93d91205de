class Solution {
    int startOf(const string& s, const string& t, int len) {
        unordered_map<char, int> need;
        for (char c : t) need[c]++;
        int missing = t.size();
        for (int i = 0; i < (int)s.size(); i++) {
            if (need[s[i]]-- > 0) missing--;
            if (i >= len && ++need[s[i - len]] > 0) missing++;
            if (i >= len - 1 && missing == 0) return i - len + 1;
        }
        return -1;
    }
public:
    string smallestWindow(string text, string wanted) {
        int lo = 1, hi = text.size();
        string best;
        while (lo <= hi) {
            int mid = (lo + hi) / 2, at = startOf(text, wanted, mid);
            if (at < 0) lo = mid + 1;
            else { best = text.substr(at, mid); hi = mid - 1; }
        }
        return best;
    }
};
