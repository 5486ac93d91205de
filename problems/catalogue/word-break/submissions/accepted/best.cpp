class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        int length = s.size(), longest = 0;
        for (const string& word : words) {
            longest = max(longest, static_cast<int>(word.size()));
        }
        // canCut[end] says whether the first `end` letters can be cut into words.
        vector<bool> canCut(length + 1);
        canCut[0] = true;
        for (int end = 1; end <= length; end++) {
            for (int start = max(0, end - longest); start < end; start++) {
                if (canCut[start] && words.contains(s.substr(start, end - start))) {
                    canCut[end] = true;
                    break;
                }
            }
        }
        return canCut[length];
    }
};
