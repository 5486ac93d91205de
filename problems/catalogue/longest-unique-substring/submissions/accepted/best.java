import java.util.Arrays;

class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] lastSeen = new int[128];
        Arrays.fill(lastSeen, -1);
        int start = 0, best = 0;
        for (int end = 0; end < s.length(); end++) {
            // A copy before the start is outside the window, and must not pull the start back.
            start = Math.max(start, lastSeen[s.charAt(end)] + 1);
            lastSeen[s.charAt(end)] = end;
            best = Math.max(best, end - start + 1);
        }
        return best;
    }
}
