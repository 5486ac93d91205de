class Solution {
    public int change(int amount, int[] coins) {
        // ways[total] counts the handfuls that use only the coins so far.
        // A count may wrap round, but only one that the answer does not need.
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        for (int coin : coins) {
            // Upwards, so that a handful that holds this coin can take another.
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
}
