import java.util.*;
class Solution {
    public int[] pairSum(int[] numbers, int target) {
        TreeMap<Integer, Integer> seen = new TreeMap<>();
        for (int i = 0; i < numbers.length; i++) {
            int need = target - numbers[i];
            if (seen.containsKey(need)) return new int[]{seen.get(need), i};
            seen.put(numbers[i], i);
        }
        return new int[0];
    }
}
