class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int count = heights.size(), largest = 0;
        for (int first = 0; first < count; first++) {
            int lowest = heights[first];
            for (int last = first; last < count; last++) {
                lowest = min(lowest, heights[last]);
                largest = max(largest, lowest * (last - first + 1));
            }
        }
        return largest;
    }
};
