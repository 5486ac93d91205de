class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), total = n * n, FAR = 1e9;
        vector<int> to(total + 1), dp(total + 1, FAR);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int up = n - 1 - r;
                int id = up * n + (up % 2 ? n - c : c + 1);
                to[id] = board[r][c] == -1 ? id : board[r][c];
            }
        dp[1] = 0;
        for (bool changed = true; changed;) {
            changed = false;
            for (int i = 1; i < total; i++)
                for (int j = i + 1; j <= min(total, i + 6); j++)
                    if (dp[i] + 1 < dp[to[j]]) {
                        dp[to[j]] = dp[i] + 1;
                        changed = true;
                    }
        }
        return dp[total];
    }
};
