class Solution {
    public int rob(int[] nums) {
        // The most coins from the houses so far: without the last of them, and from all.
        int earlier = 0, best = 0;
        for (int coins : nums) {
            int taken = earlier + coins;
            earlier = best;
            best = Math.max(best, taken);
        }
        return best;
    }
}
