import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

class Solution {
    private record Cooling(int readyAt, int left) {}

    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        for (char task : tasks) {
            counts[task - 'A']++;
        }
        PriorityQueue<Integer> ready = new PriorityQueue<>(Comparator.reverseOrder());
        for (int count : counts) {
            if (count > 0) {
                ready.add(count);
            }
        }
        Queue<Cooling> cooling = new ArrayDeque<>();
        int time = 0;
        while (!ready.isEmpty() || !cooling.isEmpty()) {
            if (ready.isEmpty()) {
                time = cooling.peek().readyAt();
            }
            if (!cooling.isEmpty() && cooling.peek().readyAt() == time) {
                ready.add(cooling.poll().left());
            }
            int left = ready.poll() - 1;
            time++;
            if (left > 0) {
                cooling.add(new Cooling(time + n, left));
            }
        }
        return time;
    }
}
