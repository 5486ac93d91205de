class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        return longest(text1, text2);
    }

private:
    static int longest(string_view first, string_view second) {
        if (first.empty() || second.empty()) {
            return 0;
        }
        if (first[0] == second[0]) {
            return 1 + longest(first.substr(1), second.substr(1));
        }
        return max(longest(first.substr(1), second), longest(first, second.substr(1)));
    }
};
