import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

class Solution {
    public int fewestChanges(String begin, String end, String[] words) {
        // Two words are one change apart exactly when they share a pattern, such as "c*ld".
        Map<String, List<String>> buckets = new HashMap<>();
        for (String word : words) {
            for (int place = 0; place < word.length(); place++) {
                buckets.computeIfAbsent(pattern(word, place), key -> new ArrayList<>()).add(word);
            }
        }

        Map<String, Integer> changes = new HashMap<>();
        changes.put(begin, 0);
        Queue<String> queue = new ArrayDeque<>();
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.remove();
            if (word.equals(end)) {
                return changes.get(word);
            }
            for (int place = 0; place < word.length(); place++) {
                // One visit reaches every word in a bucket, so it is not needed again.
                List<String> bucket = buckets.remove(pattern(word, place));
                if (bucket == null) {
                    continue;
                }
                for (String neighbour : bucket) {
                    if (!changes.containsKey(neighbour)) {
                        changes.put(neighbour, changes.get(word) + 1);
                        queue.add(neighbour);
                    }
                }
            }
        }
        return -1;
    }

    private static String pattern(String word, int place) {
        char[] letters = word.toCharArray();
        letters[place] = '*';
        return new String(letters);
    }
}
