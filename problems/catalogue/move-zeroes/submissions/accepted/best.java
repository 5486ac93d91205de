class Solution {
    public void moveZeroes(int[] nums) {
        // The items so far lie before `placed`. From there up to `i`, all are zeros.
        int placed = 0;
        for (int i = 0; i < nums.length; i++) {
            if (nums[i] != 0) {
                int item = nums[i];
                nums[i] = nums[placed];
                nums[placed] = item;
                placed++;
            }
        }
    }
}
