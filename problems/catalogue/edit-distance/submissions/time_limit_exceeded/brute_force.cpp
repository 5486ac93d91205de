class Solution {
public:
    int minDistance(string word1, string word2) {
        return cost(word1, word2, 0, 0);
    }

private:
    int cost(const string& a, const string& b, size_t i, size_t j) {
        if (i == a.size() || j == b.size()) {
            return a.size() - i + b.size() - j;
        }
        if (a[i] == b[j]) {
            return cost(a, b, i + 1, j + 1);
        }
        return 1 + min({cost(a, b, i + 1, j + 1), cost(a, b, i + 1, j), cost(a, b, i, j + 1)});
    }
};
