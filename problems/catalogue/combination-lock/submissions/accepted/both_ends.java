import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

class Solution {
    // Nine places up is one place down, and keeps the remainder from going negative.
    private static final int[] STEPS = {1, 9};

    public int fewestClicks(String start, String target, String[] jammed) {
        Set<String> closed = new HashSet<>(Arrays.asList(jammed));
        if (closed.contains(start) || closed.contains(target)) {
            return -1;
        }

        // The newest level of each search. A code is closed once its neighbours have been tried.
        Set<String> near = Set.of(start);
        Set<String> far = Set.of(target);
        for (int clicks = 0; !near.isEmpty() && !far.isEmpty(); clicks++) {
            if (!Collections.disjoint(near, far)) {
                return clicks;
            }
            if (near.size() <= far.size()) {
                near = nextLevel(near, closed);
            } else {
                far = nextLevel(far, closed);
            }
        }
        return -1;
    }

    private static Set<String> nextLevel(Set<String> level, Set<String> closed) {
        closed.addAll(level);
        Set<String> next = new HashSet<>();
        for (String code : level) {
            for (int wheel = 0; wheel < code.length(); wheel++) {
                for (int step : STEPS) {
                    char[] digits = code.toCharArray();
                    digits[wheel] = (char) ('0' + (digits[wheel] - '0' + step) % 10);
                    String turned = new String(digits);
                    if (!closed.contains(turned)) {
                        next.add(turned);
                    }
                }
            }
        }
        return next;
    }
}
