import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

class Solution {
    // Nine places up is one place down, and keeps the remainder from going negative.
    private static final int[] STEPS = {1, 9};

    public int fewestClicks(String start, String target, String[] jammed) {
        Set<String> blocked = new HashSet<>(Arrays.asList(jammed));
        if (blocked.contains(start)) {
            return -1;
        }

        // Every click costs the same, so the first visit to a code is by the fewest clicks.
        Map<String, Integer> clicks = new HashMap<>();
        clicks.put(start, 0);
        Queue<String> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            String code = queue.remove();
            if (code.equals(target)) {
                return clicks.get(code);
            }
            for (int wheel = 0; wheel < code.length(); wheel++) {
                for (int step : STEPS) {
                    char[] digits = code.toCharArray();
                    digits[wheel] = (char) ('0' + (digits[wheel] - '0' + step) % 10);
                    String turned = new String(digits);
                    if (!clicks.containsKey(turned) && !blocked.contains(turned)) {
                        clicks.put(turned, clicks.get(code) + 1);
                        queue.add(turned);
                    }
                }
            }
        }
        return -1;
    }
}
