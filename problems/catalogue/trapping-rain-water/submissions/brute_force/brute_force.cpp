class Solution {
public:
    int trap(vector<int>& height) {
        int count = height.size(), water = 0;
        for (int place = 0; place < count; place++) {
            int leftRim = 0, rightRim = 0;
            for (int other = 0; other <= place; other++) leftRim = max(leftRim, height[other]);
            for (int other = place; other < count; other++) rightRim = max(rightRim, height[other]);
            water += min(leftRim, rightRim) - height[place];
        }
        return water;
    }
};
