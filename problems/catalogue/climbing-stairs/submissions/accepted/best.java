class Solution {
    public int climbStairs(int n) {
        // The ways to reach the floor, and the first stair.
        int below = 1, here = 1;
        for (int stair = 2; stair <= n; stair++) {
            int above = below + here;
            below = here;
            here = above;
        }
        return here;
    }
}
