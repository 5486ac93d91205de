class Solution {
    public int longestRising(int[] numbers) {
        int[] dp = new int[numbers.length];
        int len = 0;
        for (int num : numbers) {
            int pos = Arrays.binarySearch(dp, num);
            if (pos < 0) {
                pos = -(pos + 1);
            }
            dp[pos] = num;
            if (pos == len) {
                len++;
            }
        }
        return len;
    }
}
