class Solution {
    public int longestRising(int[] numbers) {
        int[] dp = new int[numbers.length];
        Arrays.fill(dp, 1);
        int best = 1;
        for (int i = 1; i < numbers.length; i++) {
            for (int j = 0; j < i; j++) {
                if (numbers[j] < numbers[i]) dp[i] = Math.max(dp[i], dp[j] + 1);
            }
            best = Math.max(best, dp[i]);
        }
        return best;
    }
}
