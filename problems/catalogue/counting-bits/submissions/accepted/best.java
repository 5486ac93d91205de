class Solution {
    public int[] countBits(int n) {
        int[] ones = new int[n + 1];
        for (int number = 1; number <= n; number++) {
            // All its digits but the last, and then the last.
            ones[number] = ones[number >> 1] + (number & 1);
        }
        return ones;
    }
}
