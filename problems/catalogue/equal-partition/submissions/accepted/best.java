import java.util.Arrays;

class Solution {
    public boolean canPartition(int[] nums) {
        int sum = Arrays.stream(nums).sum();
        if (sum % 2 != 0) {
            return false;
        }
        int half = sum / 2;
        boolean[] reachable = new boolean[half + 1];
        reachable[0] = true;
        for (int weight : nums) {
            // Downwards, so that no total builds on one that already holds this item.
            for (int total = half; total >= weight; total--) {
                reachable[total] |= reachable[total - weight];
            }
        }
        return reachable[half];
    }
}
