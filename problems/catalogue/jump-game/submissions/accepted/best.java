class Solution {
    public boolean canJump(int[] nums) {
        // The frog can get to every stone up to this one.
        int furthest = 0;
        for (int stone = 0; stone < nums.length; stone++) {
            if (stone > furthest) {
                return false;
            }
            furthest = Math.max(furthest, stone + nums[stone]);
        }
        return true;
    }
}
