import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        List<int[]> merged = new ArrayList<>();
        int[] last = null;
        for (int[] interval : intervals) {
            if (last != null && interval[0] <= last[1]) {
                // It may lie wholly inside the last one.
                last[1] = Math.max(last[1], interval[1]);
            } else {
                last = interval.clone();
                merged.add(last);
            }
        }
        return merged.toArray(new int[0][]);
    }
}
