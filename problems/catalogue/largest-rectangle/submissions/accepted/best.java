import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int largestRectangleArea(int[] heights) {
        int largest = 0;
        // Positions of the bars whose rectangles can still grow to the right.
        Deque<Integer> rising = new ArrayDeque<>();
        for (int right = 0; right <= heights.length; right++) {
            // A last bar of height 0 ends every rectangle.
            int height = right < heights.length ? heights[right] : 0;
            while (!rising.isEmpty() && heights[rising.peek()] >= height) {
                int top = heights[rising.pop()];
                int left = rising.isEmpty() ? -1 : rising.peek();
                largest = Math.max(largest, top * (right - left - 1));
            }
            rising.push(right);
        }
        return largest;
    }
}
