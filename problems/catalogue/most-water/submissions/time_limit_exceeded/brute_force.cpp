class Solution {
public:
    int maxArea(vector<int>& height) {
        int count = height.size(), best = 0;
        for (int left = 0; left < count; left++) {
            for (int right = left + 1; right < count; right++) {
                best = max(best, (right - left) * min(height[left], height[right]));
            }
        }
        return best;
    }
};
