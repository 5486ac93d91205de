class Solution {
public:
    int fewestCoins(vector<int>& coins, int amount) {
        int n = coins.size();
        vector<vector<int>> dp(n + 1, vector<int>(amount + 1, 1e9));
        dp[0][0] = 0;
        for (int i = 1; i <= n; i++) {
            for (int a = 0; a <= amount; a++) {
                dp[i][a] = dp[i - 1][a];
                if (a >= coins[i - 1]) dp[i][a] = min(dp[i][a], dp[i][a - coins[i - 1]] + 1);
            }
        }
        return dp[n][amount] >= 1e9 ? -1 : dp[n][amount];
    }
};
