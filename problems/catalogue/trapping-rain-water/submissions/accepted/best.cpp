class Solution {
public:
    int trap(vector<int>& height) {
        int left = 0, right = height.size() - 1;
        int leftRim = 0, rightRim = 0, water = 0;
        while (left < right) {
            leftRim = max(leftRim, height[left]);
            rightRim = max(rightRim, height[right]);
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
};
