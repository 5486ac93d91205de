import java.util.Arrays;

class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[1], b[1]));
        int cancelled = 0;
        int freeFrom = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
            if (interval[0] >= freeFrom) {
                freeFrom = interval[1];
            } else {
                cancelled++;
            }
        }
        return cancelled;
    }
}
