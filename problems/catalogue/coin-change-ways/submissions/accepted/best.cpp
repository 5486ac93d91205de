class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // ways[total] counts the handfuls that use only the coins so far.
        // It is unsigned, as a count that the answer does not need may overflow.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            // Upwards, so that a handful that holds this coin can take another.
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
