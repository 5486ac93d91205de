import java.util.*;
class Solution {
    public int fewestChanges(String begin, String end, String[] words) {
        Set<String> dict = new HashSet<>(Arrays.asList(words));
        Map<String, Integer> dist = new HashMap<>();
        Queue<String> queue = new LinkedList<>();
        dist.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String w = queue.poll();
            if (w.equals(end)) return dist.get(w);
            for (int i = 0; i < w.length(); i++) {
                for (char c = 'a'; c <= 'z'; c++) {
                    String next = w.substring(0, i) + c + w.substring(i + 1);
                    if (dict.contains(next) && !dist.containsKey(next)) {
                        dist.put(next, dist.get(w) + 1);
                        queue.add(next);
                    }
                }
            }
        }
        return -1;
    }
}
