import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int longest = 0;
        for (String word : words) {
            longest = Math.max(longest, word.length());
        }
        // canCut[end] says whether the first `end` letters can be cut into words.
        boolean[] canCut = new boolean[s.length() + 1];
        canCut[0] = true;
        for (int end = 1; end <= s.length(); end++) {
            for (int start = Math.max(0, end - longest); start < end; start++) {
                if (canCut[start] && words.contains(s.substring(start, end))) {
                    canCut[end] = true;
                    break;
                }
            }
        }
        return canCut[s.length()];
    }
}
