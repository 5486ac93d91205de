class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        // above[j] is the answer for the earlier letters of text1 and the first j of text2.
        vector<int> above(text2.size() + 1), row(text2.size() + 1);
        for (char letter : text1) {
            for (size_t j = 0; j < text2.size(); j++) {
                if (letter == text2[j]) {
                    row[j + 1] = above[j] + 1;
                } else {
                    row[j + 1] = max(above[j + 1], row[j]);
                }
            }
            swap(above, row);
        }
        return above.back();
    }
};
