class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> wanted{};
        for (char letter : t) wanted[letter]++;
        string_view best;
        for (size_t start = 0; start < s.size(); start++) {
            auto unticked = wanted;
            size_t missing = t.size(), end = start;
            for (; end < s.size() && missing > 0; end++) {
                if (unticked[s[end]]-- > 0) missing--;
            }
            if (missing == 0 && (best.empty() || end - start < best.size())) {
                best = string_view(s).substr(start, end - start);
            }
        }
        return string(best);
    }
};
