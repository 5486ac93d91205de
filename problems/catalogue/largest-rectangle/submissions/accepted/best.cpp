class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int count = heights.size(), largest = 0;
        stack<int> rising;  // Positions of the bars whose rectangles can still grow to the right.
        for (int right = 0; right <= count; right++) {
            // A last bar of height 0 ends every rectangle.
            int height = right < count ? heights[right] : 0;
            while (!rising.empty() && heights[rising.top()] >= height) {
                int top = heights[rising.top()];
                rising.pop();
                int left = rising.empty() ? -1 : rising.top();
                largest = max(largest, top * (right - left - 1));
            }
            rising.push(right);
        }
        return largest;
    }
};
