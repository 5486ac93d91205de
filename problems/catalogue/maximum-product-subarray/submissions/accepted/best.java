class Solution {
    public int maxProduct(int[] nums) {
        // The smallest and the largest product of a subarray that ends at the latest value.
        int low = nums[0], high = nums[0];
        int best = nums[0];
        for (int i = 1; i < nums.length; i++) {
            int value = nums[i], fromLow = low * value, fromHigh = high * value;
            low = Math.min(value, Math.min(fromLow, fromHigh));
            high = Math.max(value, Math.max(fromLow, fromHigh));
            best = Math.max(best, high);
        }
        return best;
    }
}
