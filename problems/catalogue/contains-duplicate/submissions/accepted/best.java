import java.util.HashSet;
import java.util.Set;

class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int number : nums) {
            // add returns false if the number was already there.
            if (!seen.add(number)) {
                return true;
            }
        }
        return false;
    }
}
