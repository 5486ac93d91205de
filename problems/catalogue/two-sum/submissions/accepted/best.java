import java.util.HashMap;
import java.util.Map;

class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> positionOf = new HashMap<>();
        for (int position = 0; position < nums.length; position++) {
            Integer earlier = positionOf.get(target - nums[position]);
            if (earlier != null) {
                return new int[] {earlier, position};
            }
            // Stored after the look-up, so that no entry finds itself.
            positionOf.put(nums[position], position);
        }
        return new int[0];
    }
}
