class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        if (amount == 0) {
            return 0;
        }
        int best = -1;
        for (int coin : coins) {
            if (coin <= amount) {
                int rest = coinChange(coins, amount - coin);
                if (rest != -1 && (best == -1 || rest + 1 < best)) {
                    best = rest + 1;
                }
            }
        }
        return best;
    }
};
