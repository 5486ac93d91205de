import java.util.HashSet;
import java.util.Set;

class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = new HashSet<>();
        for (int number : nums) {
            values.add(number);
        }
        int longest = 0;
        // Over the set, not the array: each copy of a start would walk its run again.
        for (int start : values) {
            if (values.contains(start - 1)) {
                continue;
            }
            int end = start + 1;
            while (values.contains(end)) {
                end++;
            }
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
