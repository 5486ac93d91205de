class Solution {
    public int findMin(int[] nums) {
        int low = 0, high = nums.length - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] > nums[high]) {
                low = middle + 1; // The drop comes after the middle.
            } else {
                high = middle; // The middle itself may be the smallest.
            }
        }
        return nums[low];
    }
}
