class Solution {
public:
    int longestRising(vector<int>& a) {
        int n = a.size();
        vector<int> dp(n, 1);
        for (int i = n - 2; i >= 0; i--)
            for (int j = i + 1; j < n; j++)
                if (a[j] > a[i]) dp[i] = max(dp[i], dp[j] + 1);
        return *max_element(dp.begin(), dp.end());
    }
};
