class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        // No payment has this many coins, and adding 1 to it cannot overflow.
        const int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int total = 1; total <= amount; total++) {
            for (int coin : coins) {
                if (coin <= total) {
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1);
                }
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
