import java.util.HashMap;
import java.util.Map;

class Solution {
    public String minWindow(String s, String t) {
        Map<Character, Integer> wanted = new HashMap<>(), held = new HashMap<>();
        for (char letter : t.toCharArray()) wanted.merge(letter, 1, Integer::sum);
        int met = 0, start = 0, bestStart = 0, bestLength = s.length() + 1;
        for (int end = 0; end < s.length(); end++) {
            char added = s.charAt(end);
            held.merge(added, 1, Integer::sum);
            if (held.get(added) == wanted.get(added)) met++;
            while (met == wanted.size()) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                char dropped = s.charAt(start++);
                if (held.get(dropped) == wanted.get(dropped)) met--;
                held.merge(dropped, -1, Integer::sum);
            }
        }
        return bestLength <= s.length() ? s.substring(bestStart, bestStart + bestLength) : "";
    }
}
