class Solution {
public:
    int numDecodings(string s) {
        return waysFrom(s, 0);
    }

private:
    static int waysFrom(const string& s, size_t start) {
        if (start == s.size()) {
            return 1;
        }
        if (s[start] == '0') {
            return 0;
        }
        int ways = waysFrom(s, start + 1);
        if (start + 1 < s.size() && s.substr(start, 2) <= "26") {
            ways += waysFrom(s, start + 2);
        }
        return ways;
    }
};
