class Solution {
    public int trap(int[] height) {
        int left = 0, right = height.length - 1;
        int leftRim = 0, rightRim = 0, water = 0;
        while (left < right) {
            leftRim = Math.max(leftRim, height[left]);
            rightRim = Math.max(rightRim, height[right]);
            // The lower rim sets the level on its side, whatever stands in between.
            if (leftRim < rightRim) {
                water += leftRim - height[left];
                left++;
            } else {
                water += rightRim - height[right];
                right--;
            }
        }
        return water;
    }
}
