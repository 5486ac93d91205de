class Solution {
    private static final int INF = 1_000_000;
    private final Map<String, Integer> memo = new HashMap<>();

    public int fewestCoins(int[] coins, int amount) {
        int result = helper(coins, 0, amount);
        return result >= INF ? -1 : result;
    }

    private int helper(int[] coins, int index, int left) {
        if (left == 0) return 0;
        if (left < 0 || index == coins.length) return INF;
        String key = index + "," + left;
        if (memo.containsKey(key)) return memo.get(key);
        int take = 1 + helper(coins, index, left - coins[index]);
        int skip = helper(coins, index + 1, left);
        memo.put(key, Math.min(take, skip));
        return memo.get(key);
    }
}
