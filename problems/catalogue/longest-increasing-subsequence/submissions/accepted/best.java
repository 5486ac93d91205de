import java.util.Arrays;

class Solution {
    public int lengthOfLIS(int[] nums) {
        // ends[i] is the smallest value that ends an increasing subsequence of length i + 1.
        int[] ends = new int[nums.length];
        int longest = 0;
        for (int value : nums) {
            int found = Arrays.binarySearch(ends, 0, longest, value);
            // For a missing value, the result encodes where it would go.
            int place = found >= 0 ? found : -found - 1;
            ends[place] = value;
            longest = Math.max(longest, place + 1);
        }
        return longest;
    }
}
