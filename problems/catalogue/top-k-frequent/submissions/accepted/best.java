import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : nums) {
            counts.merge(value, 1, Integer::sum);
        }
        // No value occurs more often than the list is long.
        List<List<Integer>> withCount = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) {
            withCount.add(new ArrayList<>());
        }
        counts.forEach((value, count) -> withCount.get(count).add(value));
        int[] elected = new int[k];
        int filled = 0;
        for (int count = nums.length; filled < k; count--) {
            for (int value : withCount.get(count)) {
                elected[filled++] = value;
            }
        }
        return elected;
    }
}
