import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

class Solution {
    private record Rung(String word, int changes) {}

    public int fewestChanges(String begin, String end, String[] words) {
        // Taking a word out of the set marks it as visited.
        Set<String> unvisited = new HashSet<>(Arrays.asList(words));
        unvisited.remove(begin);
        Queue<Rung> queue = new ArrayDeque<>();
        queue.add(new Rung(begin, 0));
        while (!queue.isEmpty()) {
            Rung rung = queue.remove();
            if (rung.word().equals(end)) {
                return rung.changes();
            }
            for (int place = 0; place < begin.length(); place++) {
                char[] letters = rung.word().toCharArray();
                for (char letter = 'a'; letter <= 'z'; letter++) {
                    letters[place] = letter;
                    String changed = new String(letters);
                    if (unvisited.remove(changed)) {
                        queue.add(new Rung(changed, rung.changes() + 1));
                    }
                }
            }
        }
        return -1;
    }
}
