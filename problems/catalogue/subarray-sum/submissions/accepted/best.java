import java.util.HashMap;
import java.util.Map;

class Solution {
    public int subarraySum(int[] nums, int k) {
        Map<Integer, Integer> timesSeen = new HashMap<>();
        // Before the first day, the total is 0.
        timesSeen.put(0, 1);
        int total = 0;
        int stretches = 0;
        for (int number : nums) {
            total += number;
            stretches += timesSeen.getOrDefault(total - k, 0);
            timesSeen.merge(total, 1, Integer::sum);
        }
        return stretches;
    }
}
