class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        // row[j] is the cost of turning the letters read so far into the first j of word2.
        vector<int> row(n + 1);
        iota(row.begin(), row.end(), 0);
        for (int i = 1; i <= m; i++) {
            vector<int> above = row;
            row[0] = i;
            for (int j = 1; j <= n; j++) {
                if (word1[i - 1] == word2[j - 1]) {
                    row[j] = above[j - 1];
                } else {
                    // Replace, delete or insert.
                    row[j] = 1 + min({above[j - 1], above[j], row[j - 1]});
                }
            }
        }
        return row[n];
    }
};
