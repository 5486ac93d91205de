class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        return canCut(s, wordDict);
    }

private:
    static bool canCut(string_view rest, const vector<string>& words) {
        if (rest.empty()) {
            return true;
        }
        for (const string& word : words) {
            if (rest.starts_with(word) && canCut(rest.substr(word.size()), words)) {
                return true;
            }
        }
        return false;
    }
};
