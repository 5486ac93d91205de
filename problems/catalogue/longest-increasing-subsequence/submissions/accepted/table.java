class Solution {
    public int lengthOfLIS(int[] nums) {
        // lengths[i] is the length of the longest increasing subsequence that ends at nums[i].
        int[] lengths = new int[nums.length];
        int longest = 0;
        for (int i = 0; i < nums.length; i++) {
            lengths[i] = 1;
            for (int j = 0; j < i; j++) {
                if (nums[j] < nums[i]) {
                    lengths[i] = Math.max(lengths[i], lengths[j] + 1);
                }
            }
            longest = Math.max(longest, lengths[i]);
        }
        return longest;
    }
}
