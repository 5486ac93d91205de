class Solution {
    public int fewestChanges(String begin, String end, String[] words) {
        boolean[] used = new boolean[words.length];
        Queue<String> queue = new LinkedList<>();
        queue.offer(begin);
        for (int steps = 0; !queue.isEmpty(); steps++) {
            for (int size = queue.size(); size > 0; size--) {
                String word = queue.poll();
                if (word.equals(end)) return steps;
                for (int i = 0; i < words.length; i++) {
                    if (!used[i] && oneApart(word, words[i])) {
                        used[i] = true;
                        queue.offer(words[i]);
                    }
                }
            }
        }
        return -1;
    }

    private boolean oneApart(String a, String b) {
        int diff = 0;
        for (int i = 0; i < a.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) diff++;
        }
        return diff == 1;
    }
}
